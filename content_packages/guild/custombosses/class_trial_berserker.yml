extends: guild_instructor.yml
name: '&cHrolla Splitlog'
entityType: VINDICATOR
level: 10
healthMultiplier: 20
mainHand: IRON_AXE
powers:
- class_trial_berserker.lua
classTrial:
  class: berserker
