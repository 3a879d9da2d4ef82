material: DIAMOND_HELMET
name: '&6Porcelain Mask'
lore:
- '&7Thin enough to let the light through.'
- '&8Taken from $boss ($difficulty)'
itemType: CLASS_LOOT
classLootFamily: DPS_HELMETS
