material: SHIELD
name: '&6Kiln Shelf'
lore:
- '&7It has carried worse than this.'
- '&8Taken from $boss ($difficulty)'
itemType: CLASS_LOOT
