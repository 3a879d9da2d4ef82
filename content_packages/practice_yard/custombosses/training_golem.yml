# An ordinary elite that stands still and never fights back.
entityType: IRON_GOLEM
name: $normalLevel &7Training Golem
level: dynamic
ai: false
dropsEliteMobsLoot: false
