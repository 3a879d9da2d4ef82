material: DIAMOND_BOOTS
name: '&6Firebrick Clogs'
lore:
- '&7For walking on the grate.'
- '&8Taken from $boss ($difficulty)'
itemType: CLASS_LOOT
classLootFamily: TANK_BOOTS
