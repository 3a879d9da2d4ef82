extends: guild_instructor.yml
name: '&cEdda Thrice-Buried'
entityType: ZOMBIE
level: 90
healthMultiplier: 17
helmet: CHAINMAIL_HELMET
chestplate: LEATHER_CHESTPLATE:4A3C31
mainHand: NETHERITE_AXE
offHand: TOTEM_OF_UNDYING
powers:
- class_trial_deathless.lua
classTrial:
  class: deathless
