extends: guild_instructor.yml
name: '&aWren Hollowby'
entityType: SKELETON
level: 10
healthMultiplier: 16
helmet: LEATHER_HELMET:2E5E2E
chestplate: LEATHER_CHESTPLATE:2E5E2E
boots: LEATHER_BOOTS:5C4033
mainHand: BOW
powers:
- class_trial_ranger.lua
classTrial:
  class: ranger
