extends: guild_instructor.yml
name: '&cAdmiral Keel'
entityType: HUSK
level: 60
healthMultiplier: 21
helmet: NETHERITE_HELMET
chestplate: NETHERITE_CHESTPLATE
leggings: IRON_LEGGINGS
mainHand: MACE
scale: 1.2
powers:
- class_trial_dreadnought.lua
classTrial:
  class: dreadnought
