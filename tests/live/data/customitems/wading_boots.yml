material: LEATHER_BOOTS
name: '&bWading Boots'
itemType: UNIQUE
scalability: FIXED
enchantments:
- DEPTH_STRIDER,2
