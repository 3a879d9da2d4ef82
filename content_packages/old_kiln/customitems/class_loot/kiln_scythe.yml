material: DIAMOND_HOE
name: '&6Ash Scraper'
lore:
- '&7It leaves the grate bare.'
- '&8Taken from $boss ($difficulty)'
itemType: CLASS_LOOT
