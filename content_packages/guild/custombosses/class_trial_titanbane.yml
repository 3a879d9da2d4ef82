extends: guild_instructor.yml
name: '&cLittle Pim'
entityType: VINDICATOR
level: 90
healthMultiplier: 28
mainHand: NETHERITE_SPEAR
scale: 0.75
powers:
- class_trial_titanbane.lua
classTrial:
  class: titanbane
