extends: guild_instructor.yml
name: '&6Hanneke Broadboss'
entityType: ZOMBIE
level: 90
healthMultiplier: 20
helmet: NETHERITE_HELMET
chestplate: DIAMOND_CHESTPLATE
boots: IRON_BOOTS
mainHand: SHIELD
offHand: SHIELD
powers:
- class_trial_shieldbearer.lua
classTrial:
  class: shieldbearer
