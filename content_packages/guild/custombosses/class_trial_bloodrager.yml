extends: guild_instructor.yml
name: '&cSkarn Redtusk'
entityType: ZOMBIFIED_PIGLIN
level: 30
healthMultiplier: 21
chestplate: LEATHER_CHESTPLATE:7B1113
mainHand: IRON_AXE
offHand: STONE_AXE
powers:
- class_trial_bloodrager.lua
classTrial:
  class: bloodrager
