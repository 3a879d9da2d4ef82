entityType: MAGMA_CUBE
name: $reinforcementLevel &eCinder
slimeSize: 1
healthMultiplier: 0.4
damageMultiplier: 0.3
movementSpeedAttribute: 0.8
dropsEliteMobsLoot: false
