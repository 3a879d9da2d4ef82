material: CROSSBOW
name: '&6Shard Thrower'
lore:
- '&7No broken pot goes to waste.'
- '&8Taken from $boss ($difficulty)'
itemType: CLASS_LOOT
