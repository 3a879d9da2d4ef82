extends: kiln_dweller.yml
entityType: WOLF
name: $normalLevel &7Ash Hound
healthMultiplier: 0.6
damageMultiplier: 0.6
leashRadius: 16
spawnLocations:
- old_kiln,50.5,64,-2.5,90,0
- old_kiln,50.5,64,3.5,90,0
powers:
- kiln_pounce.lua
- {filename: attack_fire.yml, difficultyID: [1, 2]}
