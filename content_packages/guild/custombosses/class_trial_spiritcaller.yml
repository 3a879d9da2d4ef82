extends: guild_instructor.yml
name: '&fOkko Twice-Spoken'
entityType: EVOKER
level: 60
healthMultiplier: 12
mainHand: ECHO_SHARD
powers:
- class_trial_spiritcaller.lua
classTrial:
  class: spiritcaller
