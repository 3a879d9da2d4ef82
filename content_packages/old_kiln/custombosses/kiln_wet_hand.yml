entityType: DROWNED
name: $reinforcementLevel &7Wet Hand
bossType: REINFORCEMENT
normalizedCombat: true
healthMultiplier: 0.9
damageMultiplier: 0.6
helmet: FLOWER_POT
dropsEliteMobsLoot: false
powers:
- kiln_slip.lua
