extends: kiln_dweller.yml
entityType: ZOMBIE_VILLAGER
name: $normalLevel &7Stoker
healthMultiplier: 1.4
mainHand: IRON_SHOVEL
helmet: LEATHER_HELMET:3B2F2F
leashRadius: 16
spawnLocations:
- old_kiln,53.5,64,0.5,90,0
powers:
- kiln_bellows.lua
- invulnerability_fire.yml
