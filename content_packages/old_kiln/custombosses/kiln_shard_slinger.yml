extends: kiln_dweller.yml
entityType: SKELETON
name: $normalLevel &7Shard Slinger
healthMultiplier: 0.9
damageMultiplier: 0.8
mainHand: BOW
helmet: DECORATED_POT
leashRadius: 16
spawnLocations:
- old_kiln,26.5,64,0.5,90,0
powers:
- {filename: attack_fire.yml, difficultyID: 2}
