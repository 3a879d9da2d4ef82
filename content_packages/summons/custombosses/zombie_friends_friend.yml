# Summoned by zombie_friends.
extends: built_in_summon.yml
name: $reinforcementLevel &2Graveyard Chum
entityType: ZOMBIE
healthMultiplier: 0.5
damageMultiplier: 0.5
