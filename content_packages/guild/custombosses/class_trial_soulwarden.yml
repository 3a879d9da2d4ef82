extends: guild_instructor.yml
name: '&fKeeper Vesper Lorn'
entityType: HUSK
level: 90
healthMultiplier: 11
helmet: SOUL_LANTERN
chestplate: CHAINMAIL_CHESTPLATE
leggings: LEATHER_LEGGINGS:1C2841
mainHand: MACE
powers:
- class_trial_soulwarden.lua
classTrial:
  class: soulwarden
