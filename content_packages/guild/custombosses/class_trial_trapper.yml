extends: guild_instructor.yml
name: '&aHob Snarewell'
entityType: ZOMBIE_VILLAGER
level: 90
healthMultiplier: 20
helmet: LEATHER_HELMET:5C4033
chestplate: LEATHER_CHESTPLATE:8B7355
mainHand: IRON_HOE
offHand: TRIPWIRE_HOOK
powers:
- class_trial_trapper.lua
classTrial:
  class: trapper
