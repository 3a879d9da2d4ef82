extends: guild_instructor.yml
name: '&6Ozrec the Unkneeling'
entityType: PIGLIN_BRUTE
level: 90
healthMultiplier: 40
helmet: GOLDEN_HELMET
chestplate: LEATHER_CHESTPLATE:4B0082
leggings: NETHERITE_LEGGINGS
mainHand: NETHERITE_AXE
scale: 1.2
powers:
- class_trial_tyrant.lua
classTrial:
  class: tyrant
