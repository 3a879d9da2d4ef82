extends: guild_instructor.yml
name: '&fHierophant Calixa'
entityType: EVOKER
level: 60
healthMultiplier: 11
mainHand: GOLDEN_SPEAR
scale: 1.1
powers:
- class_trial_hierophant.lua
classTrial:
  class: hierophant
