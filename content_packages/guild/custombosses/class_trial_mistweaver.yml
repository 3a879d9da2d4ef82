extends: guild_instructor.yml
name: '&fLady Haar'
entityType: DROWNED
level: 90
healthMultiplier: 12
helmet: LEATHER_HELMET:B0C4CE
chestplate: LEATHER_CHESTPLATE:B0C4CE
offHand: NAUTILUS_SHELL
powers:
- class_trial_mistweaver.lua
classTrial:
  class: mistweaver
