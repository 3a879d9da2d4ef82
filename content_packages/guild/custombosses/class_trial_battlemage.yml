extends: guild_instructor.yml
name: '&dSergeant Runa Holt'
entityType: ZOMBIE
level: 60
healthMultiplier: 18
helmet: IRON_HELMET
chestplate: LEATHER_CHESTPLATE:5D3FD3
leggings: IRON_LEGGINGS
mainHand: WOODEN_SPEAR
powers:
- class_trial_battlemage.lua
classTrial:
  class: battlemage
