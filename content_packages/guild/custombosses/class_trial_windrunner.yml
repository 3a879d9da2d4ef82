extends: guild_instructor.yml
name: '&aSefa Lightheel'
entityType: SKELETON
level: 60
healthMultiplier: 17
helmet: LEATHER_HELMET:E0FFFF
chestplate: LEATHER_CHESTPLATE:AFEEEE
boots: LEATHER_BOOTS:FFFFFF
mainHand: BOW
powers:
- class_trial_windrunner.lua
classTrial:
  class: windrunner
