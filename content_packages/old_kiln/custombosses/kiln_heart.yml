extends: kiln_warden_cracked.yml
entityType: BLAZE
name: $bossLevel &4Heart of the Kiln
scale: 1.5
mainHand: AIR
phaseSpawnLocation: same_as_boss,108.5,64,0.5,90,0
powers:
- invulnerability_knockback.yml
- kiln_firing.lua
- kiln_swelter.lua
- {summonType: ON_COMBAT_ENTER, filename: kiln_cinder.yml, amount: 2, inheritLevel: true, difficultyID: [1, 2]}
- {filename: kiln_collapse.lua, difficultyID: 2}
announcementPriority: 1
deathMessage: '&7The old kiln goes cold. &f$players &7put it out.'
uniqueLootList:
- {filename: kiln_rake.yml, chance: 0.2, difficultyID: [0, 1, 2]}
- {filename: glazed_visor.yml, chance: 0.3, difficultyID: [1, 2]}
- {filename: kiln_ember_ward.yml, chance: 0.3, difficultyID: 2}
- material=BRICK:amount=6:chance=0.3
- kiln_sword.yml
- kiln_axe.yml
- kiln_bow.yml
- kiln_crossbow.yml
- kiln_trident.yml
- kiln_scythe.yml
- kiln_mace.yml
- kiln_spear.yml
- kiln_staff.yml
- kiln_wand.yml
- kiln_shield.yml
- kiln_dps_helmet.yml
- kiln_dps_chestplate.yml
- kiln_dps_leggings.yml
- kiln_dps_boots.yml
- kiln_tank_helmet.yml
- kiln_tank_chestplate.yml
- kiln_tank_leggings.yml
- kiln_tank_boots.yml
