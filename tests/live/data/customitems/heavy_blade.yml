material: DIAMOND_SWORD
name: '&bHeavy Blade'
itemType: UNIQUE
scalability: SCALABLE
