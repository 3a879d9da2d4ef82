extends: guild_instructor.yml
name: '&6Varga Ironreach'
entityType: PIGLIN_BRUTE
level: 60
healthMultiplier: 30
helmet: GOLDEN_HELMET
chestplate: NETHERITE_CHESTPLATE
mainHand: DIAMOND_AXE
powers:
- class_trial_conqueror.lua
classTrial:
  class: conqueror
