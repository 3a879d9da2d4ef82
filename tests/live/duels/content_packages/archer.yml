contentType: INSTANCED_DUNGEON
worldName: archer
startLocation: archer,0.5,64,0.5,-90,0
dungeonObjectives: [archer.yml]
difficulties: [{name: normal, id: 0}]
rooms:
- material=STONE_BRICKS:from=-4,63,-9:to=28,68,9
- material=AIR:from=-3,64,-8:to=27,68,8
