# The class tree. A parent comes before its children. The abilities are in abilities/.

bands:
  STARTER: {first_level: 1, last_level: 10, admission_skill_level: 1}
  ROOT: {first_level: 1, last_level: 30, admission_skill_level: 10}
  LEVEL_31: {first_level: 31, last_level: 60, admission_skill_level: 30}
  LEVEL_61: {first_level: 61, last_level: 90, admission_skill_level: 60}
  LEVEL_91: {first_level: 91, last_level: null, admission_skill_level: 90}

forms:
  adventurer:
    name: Adventurer
    root: adventurer
    band: STARTER
    resource: STAMINA
    foundation_skills: [ARMOR, SWORDS]
    weapon_affinities: [SWORDS, AXES, BOWS, CROSSBOWS, TRIDENTS, HOES, MACES, SPEARS, STAVES, WANDS]
    loot_armor: DPS
  paladin:
    name: Paladin
    parent: adventurer
    root: paladin
    band: ROOT
    resource: RESOLVE
    foundation_skills: [ARMOR, SWORDS]
    weapon_affinities: [SWORDS, MACES]
    loot_armor: TANK
    loot_shields: true
  guardian:
    name: Guardian
    parent: paladin
    root: paladin
    band: LEVEL_31
    resource: RESOLVE
    foundation_skills: [ARMOR, SPEARS]
    weapon_affinities: [SPEARS]
    loot_armor: TANK
    loot_shields: true
  aegis:
    name: Aegis
    parent: guardian
    root: paladin
    band: LEVEL_61
    resource: RESOLVE
    foundation_skills: [ARMOR, SWORDS]
    weapon_affinities: [SWORDS]
    loot_armor: TANK
    loot_shields: true
  bulwark:
    name: Bulwark
    parent: aegis
    root: paladin
    band: LEVEL_91
    resource: RESOLVE
    foundation_skills: [ARMOR, MACES]
    weapon_affinities: [MACES]
    loot_armor: TANK
    loot_shields: true
  shieldbearer:
    name: Shieldbearer
    parent: aegis
    root: paladin
    band: LEVEL_91
    resource: RESOLVE
    foundation_skills: [ARMOR, SWORDS]
    weapon_affinities: [SWORDS]
    loot_armor: TANK
    loot_shields: true
  justicar:
    name: Justicar
    parent: guardian
    root: paladin
    band: LEVEL_61
    resource: RESOLVE
    foundation_skills: [ARMOR, MACES]
    weapon_affinities: [MACES]
    loot_armor: BOTH
    loot_shields: true
  templar:
    name: Templar
    parent: justicar
    root: paladin
    band: LEVEL_91
    resource: RESOLVE
    foundation_skills: [ARMOR, MACES]
    weapon_affinities: [MACES]
    loot_armor: TANK
    loot_shields: true
  inquisitor:
    name: Inquisitor
    parent: justicar
    root: paladin
    band: LEVEL_91
    resource: RESOLVE
    foundation_skills: [SWORDS, MACES]
    weapon_affinities: [SWORDS, MACES]
    loot_armor: DPS
  warlord:
    name: Warlord
    parent: paladin
    root: paladin
    band: LEVEL_31
    resource: RESOLVE
    foundation_skills: [SWORDS, SPEARS]
    weapon_affinities: [SWORDS, SPEARS]
    loot_armor: DPS
  marshal:
    name: Marshal
    parent: warlord
    root: paladin
    band: LEVEL_61
    resource: RESOLVE
    foundation_skills: [ARMOR, SPEARS]
    weapon_affinities: [SPEARS]
    loot_armor: BOTH
    loot_shields: true
  bannerlord:
    name: Bannerlord
    parent: marshal
    root: paladin
    band: LEVEL_91
    resource: RESOLVE
    foundation_skills: [ARMOR, SPEARS]
    weapon_affinities: [SPEARS]
    loot_armor: TANK
    loot_shields: true
  strategist:
    name: Strategist
    parent: marshal
    root: paladin
    band: LEVEL_91
    resource: RESOLVE
    foundation_skills: [SWORDS, SPEARS]
    weapon_affinities: [SWORDS, SPEARS]
    loot_armor: DPS
  conqueror:
    name: Conqueror
    parent: warlord
    root: paladin
    band: LEVEL_61
    resource: RESOLVE
    foundation_skills: [SWORDS, AXES]
    weapon_affinities: [SWORDS, AXES]
    loot_armor: DPS
  tyrant:
    name: Tyrant
    parent: conqueror
    root: paladin
    band: LEVEL_91
    resource: RESOLVE
    foundation_skills: [AXES, ARMOR]
    weapon_affinities: [AXES]
    loot_armor: DPS
  champion:
    name: Champion
    parent: conqueror
    root: paladin
    band: LEVEL_91
    resource: RESOLVE
    foundation_skills: [SWORDS, AXES]
    weapon_affinities: [SWORDS, AXES]
    loot_armor: DPS
  berserker:
    name: Berserker
    parent: adventurer
    root: berserker
    band: ROOT
    resource: FURY
    foundation_skills: [AXES, MACES]
    weapon_affinities: [AXES, MACES]
    loot_armor: DPS
  bloodrager:
    name: Bloodrager
    parent: berserker
    root: berserker
    band: LEVEL_31
    resource: FURY
    foundation_skills: [AXES, MACES]
    weapon_affinities: [AXES, MACES]
    loot_armor: DPS
  reaver:
    name: Reaver
    parent: bloodrager
    root: berserker
    band: LEVEL_61
    resource: FURY
    foundation_skills: [AXES, ARMOR]
    weapon_affinities: [AXES]
    loot_armor: DPS
  bloodstorm:
    name: Bloodstorm
    parent: reaver
    root: berserker
    band: LEVEL_91
    resource: FURY
    foundation_skills: [AXES, HOES]
    weapon_affinities: [AXES, HOES]
    loot_armor: DPS
  deathless:
    name: Deathless
    parent: reaver
    root: berserker
    band: LEVEL_91
    resource: FURY
    foundation_skills: [AXES, ARMOR]
    weapon_affinities: [AXES]
    loot_armor: TANK
  slayer:
    name: Slayer
    parent: bloodrager
    root: berserker
    band: LEVEL_61
    resource: FURY
    foundation_skills: [AXES, SWORDS]
    weapon_affinities: [AXES, SWORDS]
    loot_armor: DPS
  headsman:
    name: Headsman
    parent: slayer
    root: berserker
    band: LEVEL_91
    resource: FURY
    foundation_skills: [AXES, SWORDS]
    weapon_affinities: [AXES, SWORDS]
    loot_armor: DPS
  harvester:
    name: Harvester
    parent: slayer
    root: berserker
    band: LEVEL_91
    resource: FURY
    foundation_skills: [AXES, HOES]
    weapon_affinities: [AXES, HOES]
    loot_armor: DPS
  juggernaut:
    name: Juggernaut
    parent: berserker
    root: berserker
    band: LEVEL_31
    resource: FURY
    foundation_skills: [MACES, ARMOR]
    weapon_affinities: [MACES]
    loot_armor: BOTH
  crusher:
    name: Crusher
    parent: juggernaut
    root: berserker
    band: LEVEL_61
    resource: FURY
    foundation_skills: [MACES, AXES]
    weapon_affinities: [MACES, AXES]
    loot_armor: DPS
  siegebreaker:
    name: Siegebreaker
    parent: crusher
    root: berserker
    band: LEVEL_91
    resource: FURY
    foundation_skills: [MACES, AXES]
    weapon_affinities: [MACES, AXES]
    loot_armor: DPS
  titanbane:
    name: Titanbane
    parent: crusher
    root: berserker
    band: LEVEL_91
    resource: FURY
    foundation_skills: [MACES, SPEARS]
    weapon_affinities: [MACES, SPEARS]
    loot_armor: DPS
  dreadnought:
    name: Dreadnought
    parent: juggernaut
    root: berserker
    band: LEVEL_61
    resource: FURY
    foundation_skills: [MACES, ARMOR]
    weapon_affinities: [MACES]
    loot_armor: TANK
  warmonger:
    name: Warmonger
    parent: dreadnought
    root: berserker
    band: LEVEL_91
    resource: FURY
    foundation_skills: [AXES, ARMOR]
    weapon_affinities: [AXES]
    loot_armor: BOTH
  colossus:
    name: Colossus
    parent: dreadnought
    root: berserker
    band: LEVEL_91
    resource: FURY
    foundation_skills: [MACES, ARMOR]
    weapon_affinities: [MACES]
    loot_armor: TANK
  ranger:
    name: Ranger
    parent: adventurer
    root: ranger
    band: ROOT
    resource: FOCUS
    foundation_skills: [BOWS, CROSSBOWS]
    weapon_affinities: [BOWS, CROSSBOWS]
    loot_armor: DPS
  sniper:
    name: Sniper
    parent: ranger
    root: ranger
    band: LEVEL_31
    resource: FOCUS
    foundation_skills: [BOWS, CROSSBOWS]
    weapon_affinities: [BOWS, CROSSBOWS]
    loot_armor: DPS
  bowmaster:
    name: Bowmaster
    parent: sniper
    root: ranger
    band: LEVEL_61
    resource: FOCUS
    foundation_skills: [BOWS, SPEARS]
    weapon_affinities: [BOWS, SPEARS]
    loot_armor: DPS
  deadeye:
    name: Deadeye
    parent: bowmaster
    root: ranger
    band: LEVEL_91
    resource: FOCUS
    foundation_skills: [BOWS, CROSSBOWS]
    weapon_affinities: [BOWS, CROSSBOWS]
    loot_armor: DPS
  raincaller:
    name: Raincaller
    parent: bowmaster
    root: ranger
    band: LEVEL_91
    resource: FOCUS
    foundation_skills: [BOWS, HOES]
    weapon_affinities: [BOWS, HOES]
    loot_armor: DPS
  arbalist:
    name: Arbalist
    parent: sniper
    root: ranger
    band: LEVEL_61
    resource: FOCUS
    foundation_skills: [CROSSBOWS, ARMOR]
    weapon_affinities: [CROSSBOWS]
    loot_armor: DPS
  artillerist:
    name: Artillerist
    parent: arbalist
    root: ranger
    band: LEVEL_91
    resource: FOCUS
    foundation_skills: [CROSSBOWS, MACES]
    weapon_affinities: [CROSSBOWS, MACES]
    loot_armor: DPS
  dragonslayer:
    name: Dragonslayer
    parent: arbalist
    root: ranger
    band: LEVEL_91
    resource: FOCUS
    foundation_skills: [CROSSBOWS, SPEARS]
    weapon_affinities: [CROSSBOWS, SPEARS]
    loot_armor: DPS
  skirmisher:
    name: Skirmisher
    parent: ranger
    root: ranger
    band: LEVEL_31
    resource: FOCUS
    foundation_skills: [BOWS, CROSSBOWS]
    weapon_affinities: [BOWS, CROSSBOWS]
    loot_armor: DPS
  windrunner:
    name: Windrunner
    parent: skirmisher
    root: ranger
    band: LEVEL_61
    resource: FOCUS
    foundation_skills: [BOWS, SPEARS]
    weapon_affinities: [BOWS, SPEARS]
    loot_armor: DPS
  pathfinder:
    name: Pathfinder
    parent: windrunner
    root: ranger
    band: LEVEL_91
    resource: FOCUS
    foundation_skills: [BOWS, SPEARS]
    weapon_affinities: [BOWS, SPEARS]
    loot_armor: DPS
  tempest_archer:
    name: Tempest Archer
    parent: windrunner
    root: ranger
    band: LEVEL_91
    resource: FOCUS
    foundation_skills: [BOWS, TRIDENTS]
    weapon_affinities: [BOWS, TRIDENTS]
    loot_armor: DPS
  saboteur:
    name: Saboteur
    parent: skirmisher
    root: ranger
    band: LEVEL_61
    resource: FOCUS
    foundation_skills: [CROSSBOWS, HOES]
    weapon_affinities: [CROSSBOWS, HOES]
    loot_armor: DPS
  trapper:
    name: Trapper
    parent: saboteur
    root: ranger
    band: LEVEL_91
    resource: FOCUS
    foundation_skills: [CROSSBOWS, HOES]
    weapon_affinities: [CROSSBOWS, HOES]
    loot_armor: DPS
  demolitionist:
    name: Demolitionist
    parent: saboteur
    root: ranger
    band: LEVEL_91
    resource: FOCUS
    foundation_skills: [CROSSBOWS, MACES]
    weapon_affinities: [CROSSBOWS, MACES]
    loot_armor: DPS
  cleric:
    name: Cleric
    parent: adventurer
    root: cleric
    band: ROOT
    resource: GRACE
    foundation_skills: [MACES, TRIDENTS]
    weapon_affinities: [MACES, TRIDENTS]
    loot_armor: DPS
  priest:
    name: Priest
    parent: cleric
    root: cleric
    band: LEVEL_31
    resource: GRACE
    foundation_skills: [ARMOR, MACES]
    weapon_affinities: [MACES]
    loot_armor: DPS
  hierophant:
    name: Hierophant
    parent: priest
    root: cleric
    band: LEVEL_61
    resource: GRACE
    foundation_skills: [ARMOR, MACES]
    weapon_affinities: [MACES]
    loot_armor: DPS
  saint:
    name: Saint
    parent: hierophant
    root: cleric
    band: LEVEL_91
    resource: GRACE
    foundation_skills: [ARMOR, TRIDENTS]
    weapon_affinities: [TRIDENTS]
    loot_armor: DPS
  exorcist:
    name: Exorcist
    parent: hierophant
    root: cleric
    band: LEVEL_91
    resource: GRACE
    foundation_skills: [MACES, SWORDS]
    weapon_affinities: [MACES, SWORDS]
    loot_armor: DPS
  oracle:
    name: Oracle
    parent: priest
    root: cleric
    band: LEVEL_61
    resource: GRACE
    foundation_skills: [TRIDENTS, SPEARS]
    weapon_affinities: [TRIDENTS, SPEARS]
    loot_armor: DPS
  fateweaver:
    name: Fateweaver
    parent: oracle
    root: cleric
    band: LEVEL_91
    resource: GRACE
    foundation_skills: [TRIDENTS, SPEARS]
    weapon_affinities: [TRIDENTS, SPEARS]
    loot_armor: DPS
  seraph:
    name: Seraph
    parent: oracle
    root: cleric
    band: LEVEL_91
    resource: GRACE
    foundation_skills: [ARMOR, SPEARS]
    weapon_affinities: [SPEARS]
    loot_armor: DPS
  shaman:
    name: Shaman
    parent: cleric
    root: cleric
    band: LEVEL_31
    resource: GRACE
    foundation_skills: [HOES, TRIDENTS]
    weapon_affinities: [HOES, TRIDENTS]
    loot_armor: DPS
  lifewarden:
    name: Lifewarden
    parent: shaman
    root: cleric
    band: LEVEL_61
    resource: GRACE
    foundation_skills: [HOES, TRIDENTS]
    weapon_affinities: [HOES, TRIDENTS]
    loot_armor: DPS
  grovekeeper:
    name: Grovekeeper
    parent: lifewarden
    root: cleric
    band: LEVEL_91
    resource: GRACE
    foundation_skills: [HOES, ARMOR]
    weapon_affinities: [HOES]
    loot_armor: DPS
  shepherd:
    name: Shepherd
    parent: lifewarden
    root: cleric
    band: LEVEL_91
    resource: GRACE
    foundation_skills: [HOES, SPEARS]
    weapon_affinities: [HOES, SPEARS]
    loot_armor: DPS
  spiritcaller:
    name: Spiritcaller
    parent: shaman
    root: cleric
    band: LEVEL_61
    resource: GRACE
    foundation_skills: [HOES, MACES]
    weapon_affinities: [HOES, MACES]
    loot_armor: DPS
  mistweaver:
    name: Mistweaver
    parent: spiritcaller
    root: cleric
    band: LEVEL_91
    resource: GRACE
    foundation_skills: [HOES, TRIDENTS]
    weapon_affinities: [HOES, TRIDENTS]
    loot_armor: DPS
  soulwarden:
    name: Soulwarden
    parent: spiritcaller
    root: cleric
    band: LEVEL_91
    resource: GRACE
    foundation_skills: [HOES, MACES]
    weapon_affinities: [HOES, MACES]
    loot_armor: DPS
  spellcaster:
    name: Spellcaster
    parent: adventurer
    root: spellcaster
    band: ROOT
    resource: MANA
    foundation_skills: [STAVES, WANDS]
    weapon_affinities: [STAVES, WANDS]
    loot_armor: DPS
  mage:
    name: Mage
    parent: spellcaster
    root: spellcaster
    band: LEVEL_31
    resource: MANA
    foundation_skills: [STAVES, WANDS]
    weapon_affinities: [STAVES, WANDS]
    loot_armor: DPS
  elementalist:
    name: Elementalist
    parent: mage
    root: spellcaster
    band: LEVEL_61
    resource: MANA
    foundation_skills: [STAVES, WANDS]
    weapon_affinities: [STAVES, WANDS]
    loot_armor: DPS
  pyromancer:
    name: Pyromancer
    parent: elementalist
    root: spellcaster
    band: LEVEL_91
    resource: MANA
    foundation_skills: [STAVES, WANDS]
    weapon_affinities: [STAVES, WANDS]
    loot_armor: DPS
  cryomancer:
    name: Cryomancer
    parent: elementalist
    root: spellcaster
    band: LEVEL_91
    resource: MANA
    foundation_skills: [STAVES, WANDS]
    weapon_affinities: [STAVES, WANDS]
    loot_armor: BOTH
  battlemage:
    name: Battlemage
    parent: mage
    root: spellcaster
    band: LEVEL_61
    resource: MANA
    foundation_skills: [STAVES, WANDS]
    weapon_affinities: [STAVES, WANDS]
    loot_armor: BOTH
  spellblade:
    name: Spellblade
    parent: battlemage
    root: spellcaster
    band: LEVEL_91
    resource: MANA
    foundation_skills: [STAVES, WANDS]
    weapon_affinities: [STAVES, WANDS]
    loot_armor: DPS
  arcane_knight:
    name: Arcane Knight
    parent: battlemage
    root: spellcaster
    band: LEVEL_91
    resource: MANA
    foundation_skills: [STAVES, WANDS]
    weapon_affinities: [STAVES, WANDS]
    loot_armor: TANK
  occultist:
    name: Occultist
    parent: spellcaster
    root: spellcaster
    band: LEVEL_31
    resource: MANA
    foundation_skills: [STAVES, WANDS]
    weapon_affinities: [STAVES, WANDS]
    loot_armor: DPS
  necromancer:
    name: Necromancer
    parent: occultist
    root: spellcaster
    band: LEVEL_61
    resource: MANA
    foundation_skills: [STAVES, WANDS]
    weapon_affinities: [STAVES, WANDS]
    loot_armor: DPS
  lich:
    name: Lich
    parent: necromancer
    root: spellcaster
    band: LEVEL_91
    resource: MANA
    foundation_skills: [STAVES, WANDS]
    weapon_affinities: [STAVES, WANDS]
    loot_armor: DPS
  plaguebringer:
    name: Plaguebringer
    parent: necromancer
    root: spellcaster
    band: LEVEL_91
    resource: MANA
    foundation_skills: [STAVES, WANDS]
    weapon_affinities: [STAVES, WANDS]
    loot_armor: DPS
  summoner:
    name: Summoner
    parent: occultist
    root: spellcaster
    band: LEVEL_61
    resource: MANA
    foundation_skills: [STAVES, WANDS]
    weapon_affinities: [STAVES, WANDS]
    loot_armor: DPS
  demonologist:
    name: Demonologist
    parent: summoner
    root: spellcaster
    band: LEVEL_91
    resource: MANA
    foundation_skills: [STAVES, WANDS]
    weapon_affinities: [STAVES, WANDS]
    loot_armor: DPS
  spiritbinder:
    name: Spiritbinder
    parent: summoner
    root: spellcaster
    band: LEVEL_91
    resource: MANA
    foundation_skills: [STAVES, WANDS]
    weapon_affinities: [STAVES, WANDS]
    loot_armor: DPS
