material: TRIDENT
name: '&6Firing Fork'
lore:
- '&7Long enough to keep your eyebrows.'
- '&8Taken from $boss ($difficulty)'
itemType: CLASS_LOOT
