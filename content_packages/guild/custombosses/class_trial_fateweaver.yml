extends: guild_instructor.yml
name: '&fNorna Threadgold'
entityType: WANDERING_TRADER
level: 90
healthMultiplier: 17
mainHand: SHEARS
offHand: STRING
powers:
- class_trial_fateweaver.lua
classTrial:
  class: fateweaver
