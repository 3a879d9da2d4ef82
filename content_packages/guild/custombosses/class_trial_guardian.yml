extends: guild_instructor.yml
name: '&6Tobren Ashlock'
entityType: ZOMBIE
level: 30
healthMultiplier: 18
helmet: IRON_HELMET
chestplate: CHAINMAIL_CHESTPLATE
leggings: CHAINMAIL_LEGGINGS
mainHand: IRON_SPEAR
offHand: SHIELD
powers:
- class_trial_guardian.lua
classTrial:
  class: guardian
