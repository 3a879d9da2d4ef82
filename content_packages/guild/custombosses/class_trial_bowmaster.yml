extends: guild_instructor.yml
name: '&aMaster Teodric Yew'
entityType: SKELETON
level: 60
healthMultiplier: 17
helmet: LEATHER_HELMET:E8E4C9
chestplate: LEATHER_CHESTPLATE:1B4D3E
leggings: LEATHER_LEGGINGS:1B4D3E
mainHand: BOW
powers:
- class_trial_bowmaster.lua
classTrial:
  class: bowmaster
