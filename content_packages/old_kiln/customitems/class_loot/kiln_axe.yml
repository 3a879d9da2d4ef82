material: DIAMOND_AXE
name: '&6Kindling Splitter'
lore:
- '&7A firing eats three cords of pine.'
- '&8Taken from $boss ($difficulty)'
itemType: CLASS_LOOT
