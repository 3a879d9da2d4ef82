extends: guild_instructor.yml
name: '&aOld Tam Waymark'
entityType: ZOMBIE_VILLAGER
level: 90
healthMultiplier: 16
helmet: LEATHER_HELMET:8B7355
chestplate: LEATHER_CHESTPLATE:556B2F
mainHand: WOODEN_SPEAR
offHand: COMPASS
powers:
- class_trial_pathfinder.lua
classTrial:
  class: pathfinder
