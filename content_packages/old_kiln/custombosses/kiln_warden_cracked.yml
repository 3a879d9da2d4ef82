extends: kiln_warden.yml
name: $bossLevel &cCracked Warden
damageMultiplier: 1
phases: []
powers:
- attack_fire.yml
- kiln_vent.lua
- summonType: ON_COMBAT_ENTER
  filename: kiln_cinder.yml
  amount: 2
  inheritLevel: true
uniqueLootList:
- kiln_rake.yml:0.6
- glazed_visor.yml:0.4
- material=BRICK:amount=6:chance=0.5
spawnMessage: '&cIts shell splits, and the heat pours out.'
deathMessage: '&7The kiln goes cold. &f$players &7put it out.'
