# Summoned by summon_embers.
extends: built_in_summon.yml
name: $reinforcementLevel &6Stray Spark
entityType: BLAZE
healthMultiplier: 0.3
damageMultiplier: 0.3
