entityType: HUSK
level: 1
healthMultiplier: 30
damageMultiplier: 0.1
isRegionalBoss: true
instanced: true
dropsRandomLoot: false
