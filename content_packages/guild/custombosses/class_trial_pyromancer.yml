extends: guild_instructor.yml
name: '&dCinder Jack'
entityType: HUSK
level: 90
healthMultiplier: 19
helmet: MAGMA_BLOCK
chestplate: LEATHER_CHESTPLATE:FF4500
leggings: LEATHER_LEGGINGS:8B2500
mainHand: BLAZE_ROD
powers:
- class_trial_pyromancer.lua
classTrial:
  class: pyromancer
