material: DIAMOND_HELMET
name: '&6Firebrick Helm'
lore:
- '&7Heavy, and cool on the inside.'
- '&8Taken from $boss ($difficulty)'
itemType: CLASS_LOOT
classLootFamily: TANK_HELMETS
