extends: guild_instructor.yml
name: '&aSeven-Fingered Poll'
entityType: PIGLIN
level: 90
healthMultiplier: 18
helmet: TNT
chestplate: LEATHER_CHESTPLATE:2F2F2F
mainHand: CROSSBOW
offHand: FLINT_AND_STEEL
powers:
- class_trial_demolitionist.lua
classTrial:
  class: demolitionist
