extends: guild_instructor.yml
name: '&dSexton Mordaunt'
entityType: SKELETON
level: 60
healthMultiplier: 14
helmet: LEATHER_HELMET:1A1A1A
chestplate: LEATHER_CHESTPLATE:2F4F4F
mainHand: IRON_SHOVEL
powers:
- class_trial_necromancer.lua
classTrial:
  class: necromancer
