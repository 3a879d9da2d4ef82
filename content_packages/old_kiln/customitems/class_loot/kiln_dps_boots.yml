material: DIAMOND_BOOTS
name: '&6Porcelain Slippers'
lore:
- '&7Tread lightly.'
- '&8Taken from $boss ($difficulty)'
itemType: CLASS_LOOT
classLootFamily: DPS_BOOTS
