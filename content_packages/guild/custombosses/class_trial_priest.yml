extends: guild_instructor.yml
name: '&fFather Odo Penhallow'
entityType: EVOKER
level: 30
healthMultiplier: 12
mainHand: BOOK
powers:
- class_trial_priest.lua
classTrial:
  class: priest
