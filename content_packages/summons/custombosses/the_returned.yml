# Summoned by summon_the_returned.
extends: built_in_summon.yml
name: $reinforcementLevel &eDust Walker
entityType: HUSK
healthMultiplier: 0.5
damageMultiplier: 0.5
