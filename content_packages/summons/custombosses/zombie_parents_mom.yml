# Summoned by zombie_parents.
extends: built_in_summon.yml
name: $reinforcementLevel &fOld Mother Marrow
entityType: SKELETON
healthMultiplier: 0.5
damageMultiplier: 0.5
