extends: guild_instructor.yml
name: '&6Quill the Planner'
entityType: WANDERING_TRADER
level: 90
healthMultiplier: 34
mainHand: WRITABLE_BOOK
powers:
- class_trial_strategist.lua
classTrial:
  class: strategist
