extends: guild_instructor.yml
name: '&aFlick'
entityType: PIGLIN
level: 30
healthMultiplier: 14
helmet: LEATHER_HELMET:D2691E
boots: LEATHER_BOOTS:D2691E
mainHand: CROSSBOW
powers:
- class_trial_skirmisher.lua
classTrial:
  class: skirmisher
