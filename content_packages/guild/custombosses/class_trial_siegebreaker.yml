extends: guild_instructor.yml
name: '&cSapper Gudrun Ramm'
entityType: PIGLIN_BRUTE
level: 90
healthMultiplier: 27
helmet: NETHERITE_HELMET
chestplate: IRON_CHESTPLATE
mainHand: MACE
offHand: SHIELD
powers:
- class_trial_siegebreaker.lua
classTrial:
  class: siegebreaker
