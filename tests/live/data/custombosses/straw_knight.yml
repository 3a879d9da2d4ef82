entityType: HUSK
name: '&eStraw Knight'
level: 3
bossType: MINIBOSS
healthMultiplier: 1
damageMultiplier: 0.1
mainHand: WOODEN_HOE
dropsRandomLoot: false
powers:
- straw_rustle.lua
- invulnerability_knockback.yml
uniqueLootList:
- {filename: straw_blade.yml, chance: 1}
