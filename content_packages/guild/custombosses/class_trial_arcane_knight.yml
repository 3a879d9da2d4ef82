extends: guild_instructor.yml
name: '&dSer Galen Nullward'
entityType: HUSK
level: 90
healthMultiplier: 14
helmet: DIAMOND_HELMET
chestplate: DIAMOND_CHESTPLATE
leggings: LEATHER_LEGGINGS:2E0854
mainHand: BREEZE_ROD
offHand: SHIELD
powers:
- class_trial_arcane_knight.lua
classTrial:
  class: arcane_knight
