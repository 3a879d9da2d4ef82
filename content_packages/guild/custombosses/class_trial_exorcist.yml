extends: guild_instructor.yml
name: '&fDeacon Harrow Pike'
entityType: VINDICATOR
level: 90
healthMultiplier: 15
mainHand: MACE
offHand: SOUL_LANTERN
powers:
- class_trial_exorcist.lua
classTrial:
  class: exorcist
