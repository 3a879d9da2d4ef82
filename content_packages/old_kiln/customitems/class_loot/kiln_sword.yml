material: DIAMOND_SWORD
name: '&6Fettling Knife'
lore:
- '&7For trimming seams, of any kind.'
- '&8Taken from $boss ($difficulty)'
itemType: CLASS_LOOT
