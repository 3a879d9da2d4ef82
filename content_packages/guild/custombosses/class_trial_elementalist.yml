extends: guild_instructor.yml
name: '&dThessaly Fourwinds'
entityType: VILLAGER
level: 60
healthMultiplier: 18
mainHand: BREEZE_ROD
offHand: BLAZE_ROD
powers:
- class_trial_elementalist.lua
classTrial:
  class: elementalist
