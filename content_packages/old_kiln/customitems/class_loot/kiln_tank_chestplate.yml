material: DIAMOND_CHESTPLATE
name: '&6Firebrick Cuirass'
lore:
- '&7Laid in courses, and mortared.'
- '&8Taken from $boss ($difficulty)'
itemType: CLASS_LOOT
classLootFamily: TANK_CHESTPLATES
