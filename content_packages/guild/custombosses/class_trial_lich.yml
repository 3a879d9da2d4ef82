extends: guild_instructor.yml
name: '&dThe Late Archduke Ossory'
entityType: SKELETON
level: 90
healthMultiplier: 14
helmet: GOLDEN_HELMET
chestplate: LEATHER_CHESTPLATE:301934
leggings: LEATHER_LEGGINGS:301934
mainHand: BONE
scale: 1.15
powers:
- class_trial_lich.lua
classTrial:
  class: lich
