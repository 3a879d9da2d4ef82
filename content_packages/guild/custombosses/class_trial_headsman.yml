extends: guild_instructor.yml
name: '&cThe Quiet Man'
entityType: HUSK
level: 90
healthMultiplier: 28
helmet: LEATHER_HELMET:111111
chestplate: LEATHER_CHESTPLATE:111111
leggings: LEATHER_LEGGINGS:111111
mainHand: NETHERITE_AXE
scale: 1.15
powers:
- class_trial_headsman.lua
classTrial:
  class: headsman
