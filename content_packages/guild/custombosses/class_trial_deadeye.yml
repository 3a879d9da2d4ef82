extends: guild_instructor.yml
name: '&aOne-Arrow Nell'
entityType: PILLAGER
level: 90
healthMultiplier: 28
mainHand: CROSSBOW
offHand: SPECTRAL_ARROW
powers:
- class_trial_deadeye.lua
classTrial:
  class: deadeye
