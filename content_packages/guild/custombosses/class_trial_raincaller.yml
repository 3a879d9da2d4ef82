extends: guild_instructor.yml
name: '&aMirrin Greycloud'
entityType: DROWNED
level: 90
healthMultiplier: 19
helmet: LEATHER_HELMET:708090
chestplate: LEATHER_CHESTPLATE:4A6274
mainHand: BOW
powers:
- class_trial_raincaller.lua
classTrial:
  class: raincaller
