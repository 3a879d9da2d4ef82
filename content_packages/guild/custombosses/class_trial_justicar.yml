extends: guild_instructor.yml
name: '&6Magistrate Corvane'
entityType: VINDICATOR
level: 60
healthMultiplier: 19
mainHand: MACE
powers:
- class_trial_justicar.lua
classTrial:
  class: justicar
