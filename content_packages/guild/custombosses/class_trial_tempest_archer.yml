extends: guild_instructor.yml
name: '&aZephrine Stormstring'
entityType: SKELETON
level: 90
healthMultiplier: 17
helmet: LIGHTNING_ROD
chestplate: LEATHER_CHESTPLATE:483D8B
mainHand: BOW
powers:
- class_trial_tempest_archer.lua
classTrial:
  class: tempest_archer
