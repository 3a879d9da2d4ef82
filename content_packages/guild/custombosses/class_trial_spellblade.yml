extends: guild_instructor.yml
name: '&dVesh of the Bright Edge'
entityType: PIGLIN_BRUTE
level: 90
healthMultiplier: 19
chestplate: LEATHER_CHESTPLATE:00CED1
boots: GOLDEN_BOOTS
mainHand: END_ROD
powers:
- class_trial_spellblade.lua
classTrial:
  class: spellblade
