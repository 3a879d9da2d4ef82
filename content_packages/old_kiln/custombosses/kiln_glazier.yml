extends: kiln_dweller.yml
entityType: WITCH
name: $minibossLevel &dThe Glazier
bossType: MINIBOSS
healthMultiplier: 3.5
damageMultiplier: 1.3
leashRadius: 16
spawnLocations:
- old_kiln,78.5,64,0.5,90,0
powers:
- kiln_glaze_pots.lua
- kiln_wheel.lua
- invulnerability_knockback.yml
- {filename: kiln_glaze.lua, difficultyID: [1, 2]}
- {filename: kiln_collapse.lua, difficultyID: 2}
onRemoveBlockStates:
- 14,0,-1/minecraft:air
- 14,0,0/minecraft:air
- 14,0,1/minecraft:air
- 14,1,-1/minecraft:air
- 14,1,0/minecraft:air
- 14,1,1/minecraft:air
- 14,2,-1/minecraft:air
- 14,2,0/minecraft:air
- 14,2,1/minecraft:air
