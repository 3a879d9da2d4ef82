extends: guild_instructor.yml
name: '&dWinter''s Niece'
entityType: SKELETON
level: 90
healthMultiplier: 18
helmet: BLUE_ICE
chestplate: LEATHER_CHESTPLATE:B9E8FF
leggings: LEATHER_LEGGINGS:E6F7FF
mainHand: BREEZE_ROD
powers:
- class_trial_cryomancer.lua
classTrial:
  class: cryomancer
