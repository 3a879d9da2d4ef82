extends: guild_instructor.yml
name: '&aLong Ansa'
entityType: SKELETON
level: 30
healthMultiplier: 16
helmet: LEATHER_HELMET:556B2F
chestplate: LEATHER_CHESTPLATE:6B6B47
mainHand: BOW
offHand: SPYGLASS
powers:
- class_trial_sniper.lua
classTrial:
  class: sniper
