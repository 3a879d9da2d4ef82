extends: kiln_warden.yml
name: $bossLevel &cCracked Warden
damageMultiplier: 1.2
followDistance: 30
phases: []
powers:
- invulnerability_knockback.yml
- attack_fire.yml
- kiln_vent.lua
- {summonType: ON_COMBAT_ENTER, filename: kiln_cinder.yml, amount: 2, inheritLevel: true}
- {filename: kiln_collapse.lua, difficultyID: [1, 2]}
- {filename: kiln_swelter.lua, difficultyID: 2}
