extends: kiln_dweller.yml
entityType: HUSK
name: $normalLevel &7Unfired Hand
healthMultiplier: 0.8
damageMultiplier: 0.7
helmet: FLOWER_POT
leashRadius: 16
spawnLocations:
- old_kiln,22.5,64,-2.5,90,0
- old_kiln,22.5,64,3.5,90,0
powers:
- kiln_slip.lua
- {filename: invulnerability_knockback.yml, difficultyID: [1, 2]}
