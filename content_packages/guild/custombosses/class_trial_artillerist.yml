extends: guild_instructor.yml
name: '&aGunner Bex Rattle'
entityType: PILLAGER
level: 90
healthMultiplier: 20
mainHand: CROSSBOW
offHand: FIREWORK_ROCKET
powers:
- class_trial_artillerist.lua
classTrial:
  class: artillerist
