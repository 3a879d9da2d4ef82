extends: guild_instructor.yml
name: '&fAuntie Reedwater'
entityType: VILLAGER
level: 30
healthMultiplier: 15
mainHand: WOODEN_HOE
powers:
- class_trial_shaman.lua
classTrial:
  class: shaman
