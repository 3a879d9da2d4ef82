extends: guild_instructor.yml
name: '&dTutor Fenwick Ampersand'
entityType: EVOKER
level: 10
healthMultiplier: 16
mainHand: BLAZE_ROD
powers:
- class_trial_spellcaster.lua
classTrial:
  class: spellcaster
