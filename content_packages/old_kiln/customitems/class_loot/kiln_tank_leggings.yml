material: DIAMOND_LEGGINGS
name: '&6Firebrick Greaves'
lore:
- '&7Built like a chimney.'
- '&8Taken from $boss ($difficulty)'
itemType: CLASS_LOOT
classLootFamily: TANK_LEGGINGS
