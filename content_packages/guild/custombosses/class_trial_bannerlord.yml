extends: guild_instructor.yml
name: '&6Lord Emeric Vane'
entityType: HUSK
level: 90
healthMultiplier: 40
helmet: RED_BANNER
chestplate: GOLDEN_CHESTPLATE
leggings: LEATHER_LEGGINGS:8B0000
mainHand: DIAMOND_SPEAR
powers:
- class_trial_bannerlord.lua
classTrial:
  class: bannerlord
