extends: guild_instructor.yml
name: '&aSigrun Wyrmsend'
entityType: SKELETON
level: 90
healthMultiplier: 20
helmet: DRAGON_HEAD
chestplate: NETHERITE_CHESTPLATE
mainHand: BOW
powers:
- class_trial_dragonslayer.lua
classTrial:
  class: dragonslayer
