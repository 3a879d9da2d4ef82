material: WOODEN_PICKAXE
name: '&bSwift Pick'
itemType: UNIQUE
scalability: FIXED
enchantments:
- EFFICIENCY,5
