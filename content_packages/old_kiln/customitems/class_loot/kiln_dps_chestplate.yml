material: DIAMOND_CHESTPLATE
name: '&6Porcelain Vest'
lore:
- '&7It rings when it is struck.'
- '&8Taken from $boss ($difficulty)'
itemType: CLASS_LOOT
classLootFamily: DPS_CHESTPLATES
