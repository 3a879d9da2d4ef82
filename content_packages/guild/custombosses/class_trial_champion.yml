extends: guild_instructor.yml
name: '&6Sir Lucan Dray'
entityType: ZOMBIE
level: 90
healthMultiplier: 24
helmet: DIAMOND_HELMET
chestplate: GOLDEN_CHESTPLATE
boots: DIAMOND_BOOTS
mainHand: DIAMOND_SWORD
powers:
- class_trial_champion.lua
classTrial:
  class: champion
