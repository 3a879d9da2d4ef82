extends: guild_instructor.yml
name: '&dMistress Calla Beckon'
entityType: EVOKER
level: 60
healthMultiplier: 13
mainHand: LEAD
powers:
- class_trial_summoner.lua
classTrial:
  class: summoner
