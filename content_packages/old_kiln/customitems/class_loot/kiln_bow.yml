material: BOW
name: '&6Cutting Wire'
lore:
- '&7It once took pots off the wheel.'
- '&8Taken from $boss ($difficulty)'
itemType: CLASS_LOOT
