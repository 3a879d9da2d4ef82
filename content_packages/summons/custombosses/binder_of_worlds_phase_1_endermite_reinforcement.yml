# Summoned by ender_dragon_endermite_bombardment.
extends: built_in_summon.yml
name: $reinforcementLevel &dWing Louse
entityType: ENDERMITE
healthMultiplier: 0.1
damageMultiplier: 0.5
timeout: 2
