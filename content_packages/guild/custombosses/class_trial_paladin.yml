extends: guild_instructor.yml
name: '&6Dame Isaude Verrin'
entityType: HUSK
level: 10
healthMultiplier: 18
helmet: IRON_HELMET
chestplate: IRON_CHESTPLATE
leggings: IRON_LEGGINGS
boots: GOLDEN_BOOTS
mainHand: IRON_SWORD
offHand: SHIELD
powers:
- class_trial_paladin.lua
classTrial:
  class: paladin
