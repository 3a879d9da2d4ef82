extends: guild_instructor.yml
name: '&eRowan'
entityType: ZOMBIE_VILLAGER
level: 1
healthMultiplier: 14
helmet: LEATHER_HELMET:8B5A2B
chestplate: LEATHER_CHESTPLATE:6B8E23
boots: LEATHER_BOOTS:8B5A2B
mainHand: WOODEN_SWORD
powers:
- class_trial_adventurer.lua
classTrial:
  class: adventurer
