material: SHIELD
name: '&4Ember Ward'
lore:
- '&7The kiln door, cut down to size.'
itemType: UNIQUE
enchantments:
- UNBREAKING,5
potionEffects:
- FIRE_RESISTANCE,0,self,continuous
