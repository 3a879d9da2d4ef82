material: WOODEN_SPEAR
name: '&6Damper Rod'
lore:
- '&7Pull it, and the fire answers.'
- '&8Taken from $boss ($difficulty)'
itemType: CLASS_LOOT
weaponType: STAVES
