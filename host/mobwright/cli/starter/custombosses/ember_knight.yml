# Every key is optional. `mobwright check --data .` says if one is wrong.
entityType: HUSK
name: $minibossLevel &6Ember Knight
level: 10
# An ordinary elite dies in three hits from a player of its own level.
healthMultiplier: 6
# An ordinary elite kills such a player in five.
damageMultiplier: 0.8
mainHand: GOLDEN_SWORD
powers:
- invulnerability_fire.yml
- ember_nova.lua
uniqueLootList:
- filename: ember_blade.yml
  chance: 0.5
