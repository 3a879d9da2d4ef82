# What the kiln's other files start from. A run sets their level; 12 is for one fought alone.
isEnabled: false
level: 12
isRegionalBoss: true
instanced: true
followDistance: 16
alert: true
uniqueLootList:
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
