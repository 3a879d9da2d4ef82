extends: guild_instructor.yml
name: '&cBoulder Mag'
entityType: PIGLIN_BRUTE
level: 30
healthMultiplier: 20
helmet: IRON_HELMET
chestplate: IRON_CHESTPLATE
leggings: IRON_LEGGINGS
boots: IRON_BOOTS
mainHand: MACE
scale: 1.15
powers:
- class_trial_juggernaut.lua
classTrial:
  class: juggernaut
