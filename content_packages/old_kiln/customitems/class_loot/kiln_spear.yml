material: DIAMOND_SPEAR
name: '&6Spyhole Poker'
lore:
- '&7Look first, then poke.'
- '&8Taken from $boss ($difficulty)'
itemType: CLASS_LOOT
