extends: guild_instructor.yml
name: '&dLio and the Other'
entityType: WANDERING_TRADER
level: 90
healthMultiplier: 14
mainHand: SOUL_LANTERN
powers:
- class_trial_spiritbinder.lua
classTrial:
  class: spiritbinder
