extends: guild_instructor.yml
name: '&6Marshal Odile Ferrant'
entityType: ZOMBIE
level: 60
healthMultiplier: 18
helmet: GOLDEN_HELMET
chestplate: LEATHER_CHESTPLATE:1F3A93
leggings: IRON_LEGGINGS
mainHand: GOLDEN_SPEAR
powers:
- class_trial_marshal.lua
classTrial:
  class: marshal
