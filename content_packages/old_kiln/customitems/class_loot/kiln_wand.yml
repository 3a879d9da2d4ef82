material: BLAZE_ROD
name: '&6Witness Cone'
lore:
- '&7It bends when the heat is right.'
- '&8Taken from $boss ($difficulty)'
itemType: CLASS_LOOT
weaponType: WANDS
