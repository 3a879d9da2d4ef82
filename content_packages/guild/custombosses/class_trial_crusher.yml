extends: guild_instructor.yml
name: '&cDunmar Quarryfist'
entityType: HUSK
level: 60
healthMultiplier: 21
helmet: COPPER_HELMET
chestplate: COPPER_CHESTPLATE
leggings: COPPER_LEGGINGS
mainHand: MACE
powers:
- class_trial_crusher.lua
classTrial:
  class: crusher
