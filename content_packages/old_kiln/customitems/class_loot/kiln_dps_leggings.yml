material: DIAMOND_LEGGINGS
name: '&6Porcelain Tassets'
lore:
- '&7Blue on white, and never chipped.'
- '&8Taken from $boss ($difficulty)'
itemType: CLASS_LOOT
classLootFamily: DPS_LEGGINGS
