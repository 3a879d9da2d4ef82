extends: guild_instructor.yml
name: '&dMagister Ione Parallax'
entityType: WANDERING_TRADER
level: 30
healthMultiplier: 16
mainHand: AMETHYST_SHARD
powers:
- class_trial_mage.lua
classTrial:
  class: mage
