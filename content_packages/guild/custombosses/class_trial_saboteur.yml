extends: guild_instructor.yml
name: '&aNobody In Particular'
entityType: PILLAGER
level: 60
healthMultiplier: 18
mainHand: CROSSBOW
offHand: CLOCK
powers:
- class_trial_saboteur.lua
classTrial:
  class: saboteur
