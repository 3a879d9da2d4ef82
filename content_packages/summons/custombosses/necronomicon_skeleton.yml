# Summoned by zombie_necronomicon.
extends: built_in_summon.yml
name: $reinforcementLevel &fBookbound Bones
entityType: SKELETON
healthMultiplier: 0.3
damageMultiplier: 0.1
