extends: guild_instructor.yml
name: '&cGoodwife Sheaf'
entityType: ZOMBIE_VILLAGER
level: 90
healthMultiplier: 20
helmet: HAY_BLOCK
chestplate: LEATHER_CHESTPLATE:C9A227
mainHand: NETHERITE_HOE
powers:
- class_trial_harvester.lua
classTrial:
  class: harvester
