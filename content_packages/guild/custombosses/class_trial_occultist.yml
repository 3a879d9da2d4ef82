extends: guild_instructor.yml
name: '&dMadame Sloe'
entityType: VILLAGER
level: 30
healthMultiplier: 13
mainHand: FERMENTED_SPIDER_EYE
powers:
- class_trial_occultist.lua
classTrial:
  class: occultist
