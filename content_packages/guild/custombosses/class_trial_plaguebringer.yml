extends: guild_instructor.yml
name: '&dDoctor Murrain'
entityType: ZOMBIE
level: 90
healthMultiplier: 19
helmet: LEATHER_HELMET:2B2B1B
chestplate: LEATHER_CHESTPLATE:4B5320
leggings: LEATHER_LEGGINGS:2B2B1B
mainHand: POISONOUS_POTATO
powers:
- class_trial_plaguebringer.lua
classTrial:
  class: plaguebringer
