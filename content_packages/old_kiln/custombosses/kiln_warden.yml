extends: kiln_dweller.yml
entityType: WITHER_SKELETON
name: $bossLevel &6Kiln Warden
bossType: BOSS
healthMultiplier: 8
damageMultiplier: 1
mainHand: IRON_HOE
leashRadius: 18
spawnLocations:
- old_kiln,108.5,64,0.5,90,0
phases:
- kiln_warden_cracked.yml:0.55
- kiln_heart.yml:0.3
powers:
- invulnerability_knockback.yml
- kiln_glaze.lua
- kiln_rake_sweep.lua
- {filename: kiln_collapse.lua, difficultyID: [1, 2]}
- {filename: attack_push.yml, difficultyID: 2}
