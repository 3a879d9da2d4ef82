extends: guild_instructor.yml
name: '&fBlessed Ilo of the Ford'
entityType: DROWNED
level: 90
healthMultiplier: 14
helmet: GOLDEN_HELMET
chestplate: LEATHER_CHESTPLATE:FFFAF0
leggings: LEATHER_LEGGINGS:FFFAF0
offHand: HEART_OF_THE_SEA
powers:
- class_trial_saint.lua
classTrial:
  class: saint
