extends: guild_instructor.yml
name: '&fBlind Pythe'
entityType: VILLAGER
level: 60
healthMultiplier: 16
mainHand: ENDER_EYE
powers:
- class_trial_oracle.lua
classTrial:
  class: oracle
