extends: guild_instructor.yml
name: '&6Old Gatepost'
entityType: IRON_GOLEM
level: 90
healthMultiplier: 20
scale: 0.9
powers:
- class_trial_bulwark.lua
classTrial:
  class: bulwark
