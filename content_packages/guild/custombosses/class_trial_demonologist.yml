extends: guild_instructor.yml
name: '&dNotary Malphus Vell'
entityType: PIGLIN_BRUTE
level: 90
healthMultiplier: 16
helmet: WITHER_SKELETON_SKULL
chestplate: LEATHER_CHESTPLATE:660000
mainHand: WRITABLE_BOOK
powers:
- class_trial_demonologist.lua
classTrial:
  class: demonologist
