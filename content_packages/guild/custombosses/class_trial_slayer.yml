extends: guild_instructor.yml
name: '&cJory Lastword'
entityType: VINDICATOR
level: 60
healthMultiplier: 21
mainHand: DIAMOND_SWORD
powers:
- class_trial_slayer.lua
classTrial:
  class: slayer
