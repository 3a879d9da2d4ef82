material: MACE
name: '&6Clay Maul'
lore:
- '&7It beats the air out of anything.'
- '&8Taken from $boss ($difficulty)'
itemType: CLASS_LOOT
