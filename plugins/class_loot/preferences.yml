# The gear that each bundled class prefers by default.

armor:
  TANK: [paladin, guardian, aegis, bulwark, shieldbearer, templar, bannerlord, deathless,
         dreadnought, colossus, arcane_knight]
  BOTH: [justicar, marshal, juggernaut, warmonger, cryomancer, battlemage]
  DPS: [adventurer, inquisitor, warlord, strategist, conqueror, tyrant, champion, berserker,
        bloodrager, reaver, bloodstorm, slayer, headsman, harvester, crusher, siegebreaker,
        titanbane, ranger, sniper, bowmaster, deadeye, raincaller, arbalist, artillerist,
        dragonslayer, skirmisher, windrunner, pathfinder, tempest_archer, saboteur, trapper,
        demolitionist, cleric, priest, hierophant, saint, exorcist, oracle, fateweaver, seraph,
        shaman, lifewarden, grovekeeper, shepherd, spiritcaller, mistweaver, soulwarden,
        spellcaster, mage, elementalist, pyromancer, spellblade, occultist, necromancer, lich,
        plaguebringer, summoner, demonologist, spiritbinder]
shields: [paladin, guardian, aegis, bulwark, shieldbearer, justicar, templar, marshal, bannerlord]
