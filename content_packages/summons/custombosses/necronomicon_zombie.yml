# Summoned by zombie_necronomicon.
extends: built_in_summon.yml
name: $reinforcementLevel &2Bookbound Corpse
entityType: ZOMBIE
healthMultiplier: 0.3
damageMultiplier: 0.1
