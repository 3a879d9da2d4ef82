extends: duellist.yml
name: Archer
entityType: SKELETON
mainHand: BOW
spawnLocations: ['archer,20.5,64,0.5,90,0']
