extends: guild_instructor.yml
name: '&6Captain Brannoch'
entityType: PIGLIN_BRUTE
level: 30
healthMultiplier: 17
helmet: IRON_HELMET
chestplate: LEATHER_CHESTPLATE:A52A2A
mainHand: IRON_SWORD
offHand: GOAT_HORN
powers:
- class_trial_warlord.lua
classTrial:
  class: warlord
