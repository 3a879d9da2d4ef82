extends: guild_instructor.yml
name: '&aWindlass Otto'
entityType: PILLAGER
level: 60
healthMultiplier: 19
mainHand: CROSSBOW
powers:
- class_trial_arbalist.lua
classTrial:
  class: arbalist
