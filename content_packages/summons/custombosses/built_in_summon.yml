# What the summons of the built-in powers share. They come without end, so they pay nothing.
isEnabled: false
bossType: REINFORCEMENT
reinforcement: true
dropsEliteMobsLoot: false
dropsRandomLoot: false
dropsVanillaLoot: false
dropsSkillXP: false
