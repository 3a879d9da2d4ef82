extends: guild_instructor.yml
name: '&fWarden Elowen Moss'
entityType: ZOMBIE_VILLAGER
level: 60
healthMultiplier: 17
helmet: MOSS_BLOCK
chestplate: LEATHER_CHESTPLATE:3A5F0B
mainHand: DIAMOND_HOE
powers:
- class_trial_lifewarden.lua
classTrial:
  class: lifewarden
