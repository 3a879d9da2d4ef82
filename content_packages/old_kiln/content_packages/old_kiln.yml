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
# Four rooms in a row, with nothing to walk around: mobs find no paths. Later boxes go over earlier.
rooms:
# The porch, and the passage that joins the rooms
- material=MUD_BRICKS:from=-7,63,-3:to=95,67,3
# The clay yard
- material=MUD_BRICKS:from=12,63,-11:to=36,67,11
- material=PACKED_MUD:from=13,63,-10:to=35,63,10
- material=CLAY:from=20,63,-5:to=29,63,5
- material=AIR:from=13,64,-10:to=35,67,10
# The wood store
- material=SPRUCE_LOG:from=40,63,-11:to=64,67,11
- material=COARSE_DIRT:from=41,63,-10:to=63,63,10
- material=COAL_BLOCK:from=52,63,-2:to=56,63,2
- material=AIR:from=41,64,-10:to=63,67,10
# The glazing room
- material=WHITE_TERRACOTTA:from=67,63,-11:to=90,67,11
- material=PURPLE_GLAZED_TERRACOTTA:from=67,66,-11:to=90,66,11
- material=CYAN_GLAZED_TERRACOTTA:from=76,63,-2:to=80,63,2
- material=AIR:from=68,64,-10:to=89,67,10
# The firebox
- material=BRICKS:from=94,63,-14:to=122,69,14
- material=SHROOMLIGHT:from=94,67,-14:to=122,67,14
- material=BLACKSTONE:from=102,63,-6:to=114,63,6
- material=SHROOMLIGHT:from=107,63,-1:to=109,63,1
- material=AIR:from=95,64,-13:to=121,69,13
# The way through
- material=AIR:from=-6,64,-2:to=95,67,2
- material=OCHRE_FROGLIGHT:from=-5,63,0:to=11,63,0
