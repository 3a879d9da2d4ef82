extends: guild_instructor.yml
name: '&6Ysolde Marrowgate'
entityType: HUSK
level: 60
healthMultiplier: 21
helmet: DIAMOND_HELMET
chestplate: IRON_CHESTPLATE
leggings: IRON_LEGGINGS
mainHand: IRON_SWORD
offHand: SHIELD
powers:
- class_trial_aegis.lua
classTrial:
  class: aegis
