extends: guild_instructor.yml
name: '&cMother Gaunt'
entityType: HUSK
level: 60
healthMultiplier: 20
chestplate: LEATHER_CHESTPLATE:3B0A0A
leggings: CHAINMAIL_LEGGINGS
mainHand: DIAMOND_AXE
powers:
- class_trial_reaver.lua
classTrial:
  class: reaver
