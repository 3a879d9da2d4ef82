material: GOLDEN_SWORD
name: '&6Ember Blade'
lore:
- '&7Warm to the touch.'
# UNIQUE drops only where a boss lists it.
itemType: UNIQUE
# Each drop keeps half of these levels, drawn at random.
enchantments:
- SHARPNESS,4
- FIRE_ASPECT,2
