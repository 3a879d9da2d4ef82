extends: guild_instructor.yml
name: '&6Examiner Sabeth Crake'
entityType: VINDICATOR
level: 90
healthMultiplier: 21
mainHand: NETHERITE_SWORD
offHand: SPYGLASS
powers:
- class_trial_inquisitor.lua
classTrial:
  class: inquisitor
