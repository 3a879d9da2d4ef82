name: '&6The Old Kiln'
customInfo:
- '&7The potters left long ago. The fire did not. Bring a friend.'
contentType: DYNAMIC_DUNGEON
dungeonSizeCategory: MINIDUNGEON
worldName: old_kiln
dungeonConfigFolderName: old_kiln
contentLevel: -1
teleportLocation: old_kiln,-3.5,64,0.5,-90,0
startLocation: old_kiln,0.5,64,0.5,-90,0
dungeonLockoutMinutes: 60
dungeonObjectives:
- filename=kiln_glazier.yml
- filename=kiln_warden.yml
difficulties:
- {name: normal, id: 0, levelSync: '+5'}
- {name: hard, id: 1, levelSync: '+0'}
- {name: mythic, id: 2, levelSync: '-5'}
# Four rooms in a row. Later boxes go over earlier ones.
rooms:
# Unseen walls and a roof above it all, so that nobody is thrown out
- material=BARRIER:from=-7,68,-14:to=122,80,14
# The porch, and the passage that joins the rooms
- material=MUD_BRICKS:from=-7,63,-3:to=95,67,3
# The clay yard
- material=MUD_BRICKS:from=12,63,-11:to=36,67,11
- material=PACKED_MUD:from=13,63,-10:to=35,63,10
- material=CLAY:from=20,63,-5:to=29,63,5
- material=AIR:from=13,64,-10:to=35,79,10
# Its stacks of green bricks, and the clay pit with steps at one end
- material=BRICKS:from=28,64,-8:to=30,66,-7
- material=BRICKS:from=28,64,7:to=30,66,8
- material=CLAY:from=13,61,5:to=20,63,11
- material=AIR:from=14,62,7:to=18,63,10
- material=MUD_BRICK_STAIRS[facing=east]:from=18,62,7:to=18,62,10
- material=MUD_BRICK_STAIRS[facing=east]:from=19,63,7:to=19,63,10
- material=SPRUCE_FENCE:from=13,64,6:to=16,64,6
# The wood store
- material=SPRUCE_LOG:from=40,63,-11:to=64,67,11
- material=COARSE_DIRT:from=41,63,-10:to=63,63,10
- material=COAL_BLOCK:from=52,63,-2:to=56,63,2
- material=AIR:from=41,64,-10:to=63,79,10
# Its log piles, and the loft with its stairs
- material=OAK_LOG[axis=x]:from=45,64,6:to=48,65,7
- material=OAK_LOG[axis=x]:from=45,64,-7:to=48,65,-6
- material=SPRUCE_PLANKS:from=58,64,-10:to=63,65,-7
- material=SPRUCE_PLANKS:from=57,64,-10:to=57,64,-7
- material=SPRUCE_STAIRS[facing=east]:from=56,64,-10:to=56,64,-7
- material=SPRUCE_STAIRS[facing=east]:from=57,65,-10:to=57,65,-7
# The glazing room
- material=WHITE_TERRACOTTA:from=67,63,-11:to=90,67,11
- material=PURPLE_GLAZED_TERRACOTTA:from=67,66,-11:to=90,66,11
- material=CYAN_GLAZED_TERRACOTTA:from=76,63,-2:to=80,63,2
- material=AIR:from=68,64,-10:to=89,79,10
# The firebox
- material=BRICKS:from=94,63,-14:to=122,69,14
- material=SHROOMLIGHT:from=94,67,-14:to=122,67,14
- material=BLACKSTONE:from=102,63,-6:to=114,63,6
- material=SHROOMLIGHT:from=107,63,-1:to=109,63,1
- material=AIR:from=95,64,-13:to=121,79,13
# Its flues
- material=BRICKS:from=100,64,-10:to=101,69,-9
- material=BRICKS:from=100,64,9:to=101,69,10
- material=BRICKS:from=115,64,-10:to=116,69,-9
- material=BRICKS:from=115,64,9:to=116,69,10
# The way through
- material=AIR:from=-6,64,-2:to=95,67,2
- material=OCHRE_FROGLIGHT:from=-5,63,0:to=11,63,0
# The kiln's door, which is bricked up until the Glazier dies
- material=BRICKS:from=92,64,-2:to=92,67,2
