extends: guild_instructor.yml
name: '&fGrandfather Alder'
entityType: HUSK
level: 90
healthMultiplier: 9
helmet: OAK_LEAVES
chestplate: LEATHER_CHESTPLATE:4B3621
leggings: LEATHER_LEGGINGS:4B3621
mainHand: NETHERITE_HOE
scale: 1.25
powers:
- class_trial_grovekeeper.lua
classTrial:
  class: grovekeeper
