extends: duellist.yml
name: Brawler
# A sword keeps a husk that can be knocked back from ever landing a blow.
powers: [invulnerability_knockback.yml]
spawnLocations: ['brawler,20.5,64,0.5,90,0']
