# What all that an instructor calls in share. With no level, each takes its instructor's.
isEnabled: false
bossType: REINFORCEMENT
healthMultiplier: 0.6
damageMultiplier: 0.08
followDistance: 64
dropsEliteMobsLoot: false
dropsRandomLoot: false
dropsVanillaLoot: false
dropsSkillXP: false
