material: IRON_HOE
name: '&6Kiln Rake'
lore:
- '&7Still too hot to hold by the wrong end.'
itemType: UNIQUE
enchantments:
- SHARPNESS,5
- FIRE_ASPECT,2
- UNBREAKING,3
