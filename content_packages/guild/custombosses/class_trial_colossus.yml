extends: guild_instructor.yml
name: '&cMount Ennor'
entityType: IRON_GOLEM
level: 90
healthMultiplier: 22
scale: 1.4
powers:
- class_trial_colossus.lua
classTrial:
  class: colossus
