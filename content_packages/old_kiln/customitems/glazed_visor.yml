material: GOLDEN_HELMET
name: '&eGlazed Visor'
lore:
- '&7Fired twice, cracked once.'
itemType: UNIQUE
enchantments:
- PROTECTION,4
- FIRE_PROTECTION,4
