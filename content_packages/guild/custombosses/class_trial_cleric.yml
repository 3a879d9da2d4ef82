extends: guild_instructor.yml
name: '&fSister Amabel'
entityType: ZOMBIE_VILLAGER
level: 10
healthMultiplier: 16
helmet: LEATHER_HELMET:FFFFFF
chestplate: LEATHER_CHESTPLATE:F5F0DC
mainHand: MACE
powers:
- class_trial_cleric.lua
classTrial:
  class: cleric
