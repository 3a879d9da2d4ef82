entityType: WITHER_SKELETON
name: $bossLevel &6Kiln Warden
level: 12
healthMultiplier: 6
damageMultiplier: 0.8
mainHand: IRON_SHOVEL
followDistance: 30
phases:
- kiln_warden_cracked.yml:0.55
powers:
- attack_push.yml
- invulnerability_knockback.yml
- kiln_glaze.lua
announcementPriority: 1
spawnMessage: '&6The kiln door grinds open. Someone has been keeping the fire.'
