material: GOLDEN_SWORD
name: '&6Straw Blade'
lore:
- '&7It rustles.'
itemType: UNIQUE
enchantments:
- SHARPNESS,4
