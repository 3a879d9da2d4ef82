extends: guild_instructor.yml
name: '&fAurelion Sixwing'
entityType: SKELETON
level: 90
healthMultiplier: 17
helmet: GOLDEN_HELMET
chestplate: ELYTRA
leggings: LEATHER_LEGGINGS:FFF8DC
mainHand: GOLDEN_SPEAR
powers:
- class_trial_seraph.lua
classTrial:
  class: seraph
