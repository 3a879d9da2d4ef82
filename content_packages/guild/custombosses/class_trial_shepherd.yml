extends: guild_instructor.yml
name: '&fMaud o'' the Fells'
entityType: ZOMBIE_VILLAGER
level: 90
healthMultiplier: 10
helmet: WHITE_WOOL
chestplate: LEATHER_CHESTPLATE:8B8378
mainHand: WOODEN_SPEAR
powers:
- class_trial_shepherd.lua
classTrial:
  class: shepherd
