extends: guild_instructor.yml
name: '&cKazzik Brawlbringer'
entityType: ZOMBIFIED_PIGLIN
level: 90
healthMultiplier: 19
helmet: PIGLIN_HEAD
chestplate: GOLDEN_CHESTPLATE
mainHand: NETHERITE_AXE
offHand: GOAT_HORN
powers:
- class_trial_warmonger.lua
classTrial:
  class: warmonger
