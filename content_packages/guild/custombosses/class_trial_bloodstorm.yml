extends: guild_instructor.yml
name: '&cWhirling Tamsk'
entityType: ZOMBIFIED_PIGLIN
level: 90
healthMultiplier: 32
helmet: LEATHER_HELMET:C21807
mainHand: NETHERITE_AXE
offHand: NETHERITE_HOE
powers:
- class_trial_bloodstorm.lua
classTrial:
  class: bloodstorm
