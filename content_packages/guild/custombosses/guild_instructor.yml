# What all instructors share.
isEnabled: false
bossType: MINIBOSS
# For its unannounced jabs. Its blows are multiples of this, so one figure sets how hard it hits.
damageMultiplier: 0.05
followDistance: 64
alwaysShowName: true
dropsEliteMobsLoot: false
dropsRandomLoot: false
dropsVanillaLoot: false
dropsSkillXP: false
classLoot: false
