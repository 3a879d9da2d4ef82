extends: guild_instructor.yml
name: '&6Brother Anselm Tolle'
entityType: HUSK
level: 90
healthMultiplier: 19
helmet: GOLDEN_HELMET
chestplate: LEATHER_CHESTPLATE:F5F0DC
leggings: IRON_LEGGINGS
mainHand: MACE
offHand: BELL
powers:
- class_trial_templar.lua
classTrial:
  class: templar
