# The kit of each form of this root. docs/abilities.md explains the keys and the names.

spellcaster:
  mobility:
    name: Blink
    cost: 50
    family: SAFE_BLINK
    target: SELF
    tuning: {range: 6}
  signature:
    name: Arcane Bolt
    cost: 45
    family: PROJECTILE
    target: AIMED_ENEMY
    tuning: {damage: 1.2, range: 22}
    effects: [DAMAGE]
  utility:
    name: Mana Ward
    cost: 100
    family: INSTANT
    target: SELF
    tuning: {shield: 0.12, duration: 200}
    effects: [SHIELD, SELF_PROTECT]
  passive:
    stats: {outgoing: [0.015, 0.0002], incoming: [0.008, 0], cost_reduction: [0.005, 0.00008]}

mage:
  signature:
    name: Arcane Volley
    cost: 45
    family: PROJECTILE
    target: FORWARD_ENEMIES
    tuning: {damage: 0.65, range: 24, radius: 7, count: 3}
    effects: [DAMAGE]
    mechanics: [PIERCING_CAST]
  utility:
    name: Spell Echo
    cost: 35
    family: INSTANT
    target: SELF
    tuning: {modifier: 1.14, duration: 80}
    effects: [STRENGTH]
  passive:
    stats: {incoming: [0.012, 0.0001]}
    traits:
      - {when: [SPELL_DAMAGE], changes: {outgoing: 0.04}}

elementalist:
  signature:
    name: Elemental Convergence
    cost: 45
    family: ZONE
    target: AIMED_LOCATION
    tuning: {damage: 0.7, displacement: 0.35, range: 24, radius: 6, duration: 60, repetitions: 3}
    effects: [DAMAGE, SLOW, LAUNCH]
  utility:
    name: Elemental Exposure
    cost: 40
    family: INSTANT
    target: NEARBY_ENEMIES
    tuning: {modifier: 1.1, radius: 12, duration: 100, weaken: 0.9}
    effects: [GLOW, PARTY_DAMAGE_MARK, WEAKEN, CHILL]
  passive:
    traits:
      - {when: [AREA_CLASS_ABILITY_DAMAGE], changes: {outgoing: 0.0385}}
      - {when: [CLOSE_RANGE], changes: {incoming: 0.08}}

pyromancer:
  signature:
    name: Inferno
    cost: 45
    family: ZONE
    target: AIMED_LOCATION
    tuning: {damage: 0.45, range: 26, radius: 7, duration: 100, repetitions: 6}
    effects: [DAMAGE, BURN]
  utility:
    name: Flashover
    cost: 35
    family: INSTANT
    target: NEARBY_ENEMIES
    tuning: {modifier: 1.15, radius: 11, duration: 100, weaken: 0.88}
    effects: [GLOW, PARTY_DAMAGE_MARK, WEAKEN]
  passive:
    stats: {incoming: [0.015, 0.0001]}
    traits:
      - {when: [SPELL_DAMAGE], changes: {outgoing: 0.05}}

cryomancer:
  signature:
    name: Whiteout
    cost: 45
    family: ZONE
    target: AIMED_LOCATION
    tuning: {damage: 0.35, range: 24, radius: 8, duration: 120, repetitions: 6}
    effects: [DAMAGE, SLOW]
  utility:
    name: Ice Barrier
    cost: 35
    family: INSTANT
    target: SELF
    tuning: {shield: 0.2, duration: 100}
    effects: [CLEANSE, SHIELD, SELF_PROTECT]
  passive:
    stats: {incoming: [-0.015, -0.0001], cost_reduction: [0.02, 0.00015]}
    traits:
      - {when: [SPELL_DAMAGE], changes: {outgoing: -0.01}}

battlemage:
  signature:
    name: Arcane Cleave
    cost: 45
    family: INSTANT
    target: MIXED_NEARBY
    tuning: {damage: 1.45, shield: 0.05, radius: 6, duration: 50}
    effects: [DAMAGE, SHIELD, SELF_PROTECT]
    mechanics: [CASTER_ONLY_SUPPORT]
  utility:
    name: Runic Guard
    cost: 35
    family: INSTANT
    target: SELF
    tuning: {shield: 0.16, duration: 100}
    effects: [SHIELD, SELF_PROTECT]
  passive:
    stats: {outgoing: [0.01, 0.00015], incoming: [-0.018, -0.0002], speed: [-0.01, 0]}
    traits:
      - {when: [CLOSE_RANGE], changes: {outgoing: 0.04, incoming: -0.06}}
      - {when: [LONG_RANGE], changes: {outgoing: -0.03, incoming: 0.03}}

spellblade:
  signature:
    name: Aether Blade
    cost: 45
    family: INSTANT
    target: FORWARD_ENEMIES
    tuning: {damage: 2.2, range: 11, radius: 5, duration: 35}
    effects: [DAMAGE, INTERRUPT]
  utility:
    name: Warcasting
    cost: 35
    family: INSTANT
    target: SELF
    tuning: {shield: 0.08, modifier: 1.16, duration: 80}
    effects: [SHIELD, SPEED, STRENGTH]
  passive:
    stats: {outgoing: [0.03, 0.0003], incoming: [0.005, 0], speed: [0.015, 0.00015]}

arcane_knight:
  signature:
    name: Spellbreaker
    cost: 45
    family: INSTANT
    target: NEARBY_ENEMIES
    tuning: {damage: 1.35, radius: 8, duration: 70, weaken: 0.85}
    effects: [DAMAGE, INTERRUPT, WEAKEN]
  utility:
    name: Aegis Pulse
    cost: 35
    family: INSTANT
    target: NEARBY_ALLIES
    tuning: {shield: 0.14, radius: 10, duration: 100}
    effects: [SHIELD, ALLY_PROTECT]
  passive:
    stats: {outgoing: [-0.01, 0], incoming: [-0.03, -0.00025], cost_reduction: [0.012, 0.0001]}

occultist:
  signature:
    name: Umbral Lance
    cost: 45
    family: PROJECTILE
    target: AIMED_ENEMY
    tuning: {damage: 1.65, range: 25, duration: 70, weaken: 0.82}
    effects: [DAMAGE, WEAKEN]
  utility:
    name: Occult Sight
    cost: 35
    family: INSTANT
    target: NEARBY_ENEMIES
    tuning: {modifier: 1.1, radius: 13, duration: 110, weaken: 0.88}
    effects: [GLOW, PARTY_DAMAGE_MARK, WEAKEN]
  passive:
    stats: {outgoing: [0.02, 0.00025], healing_done: [-0.01, 0], cost_reduction: [0.012, 0.0001]}

necromancer:
  signature:
    name: Soul Drain
    cost: 45
    family: SUMMON
    target: AIMED_LOCATION
    tuning: {damage: 0.28, range: 24, duration: 800, repetitions: 10}
    effects: [DAMAGE, LIFESTEAL]
    mechanics: [REQUIRES_CORPSE]
    minion: UNDEAD
  utility:
    name: Grave Chill
    cost: 35
    family: INSTANT
    target: NEARBY_ENEMIES
    tuning: {radius: 10, duration: 100, weaken: 0.85}
    effects: [SLOW, WEAKEN]
  passive:
    stats: {outgoing: [0.015, 0.0002], speed: [-0.008, 0], healing_done: [0.025, 0.00025]}
    traits:
      - {when: [ALWAYS], changes: {speed: -0.02, healing_done: 0.05}}

lich:
  signature:
    name: Death Coil
    cost: 55
    family: SUMMON
    target: AIMED_LOCATION
    tuning: {damage: 0.38, range: 24, duration: 800, repetitions: 10, weaken: 0.92}
    effects: [DAMAGE, LIFESTEAL, WEAKEN]
    minion: UNDEAD
  utility:
    name: Phylactery Ward
    cost: 60
    family: INSTANT
    target: SELF
    tuning: {heal: 0.04, shield: 0.22, duration: 100}
    effects: [HEAL, SHIELD, SELF_PROTECT]
    mechanics: [DEATH_GUARD, WARD_BREAK_SIGNAL]
  passive:
    stats: {outgoing: [0.03, 0.00035], healing_done: [0.03, 0.0003]}
    traits:
      - {when: [ALWAYS], changes: {outgoing: 0.04, healing_done: 0.05}}
      - {when: [WARD_BROKEN], changes: {incoming: 0.08}}

plaguebringer:
  signature:
    name: Rotting Ground
    cost: 50
    family: SUMMON
    target: AIMED_LOCATION
    tuning: {damage: 0.25, range: 24, duration: 800, repetitions: 12, weaken: 0.92}
    effects: [DAMAGE, WEAKEN, SLOW]
    minion: UNDEAD
  utility:
    name: Miasma
    cost: 35
    family: INSTANT
    target: NEARBY_ENEMIES
    tuning: {radius: 12, duration: 120, weaken: 0.82}
    effects: [SLOW, WEAKEN]
  passive:
    stats: {outgoing: [0.025, 0.0003], speed: [-0.012, 0], cost_reduction: [0.018, 0.00015]}
    traits:
      - {when: [ALWAYS], changes: {outgoing: 0.04, speed: -0.02, cost_reduction: 0.03}}

summoner:
  signature:
    name: Arcane Servitor
    cost: 50
    family: SUMMON
    target: AIMED_LOCATION
    tuning: {damage: 0.32, range: 22, duration: 600, repetitions: 9}
    effects: [DAMAGE, INTERRUPT]
    minion: ANIMAL
  utility:
    name: Commanding Sigil
    cost: 60
    family: ZONE
    target: AIMED_LOCATION
    tuning: {shield: 0.04, modifier: 1.1, range: 20, radius: 7, duration: 120, repetitions: 6}
    effects: [SHIELD, STRENGTH, ALLY_PROTECT]
  passive:
    stats: {incoming: [-0.012, -0.0001], cost_reduction: [0.02, 0.0002]}
    traits:
      - {when: [SPELL_DAMAGE], changes: {outgoing: -0.02}}

demonologist:
  signature:
    name: Abyssal Gate
    cost: 60
    family: SUMMON
    target: AIMED_LOCATION
    tuning: {damage: 0.42, range: 25, duration: 500, repetitions: 8}
    effects: [DAMAGE, FEAR]
    minion: NETHER
  utility:
    name: Pact of Ruin
    cost: 35
    family: INSTANT
    target: SELF
    tuning: {shield: 0.1, modifier: 1.22, duration: 90}
    effects: [SHIELD, SPELL_STRENGTH, SELF_VULNERABLE]
  passive:
    stats: {outgoing: [0.045, 0.0004], incoming: [0.025, 0.0002]}
    traits:
      - {when: [ALWAYS], changes: {outgoing: 0.08, incoming: 0.08}}

spiritbinder:
  signature:
    name: Guardian Eidolon
    cost: 60
    family: SUMMON
    target: AIMED_LOCATION
    tuning: {heal: 0.015, shield: 0.01, range: 22, radius: 7, duration: 600, repetitions: 8}
    effects: [HEAL, SHIELD, ALLY_PROTECT]
    minion: SPIRIT
  utility:
    name: Shared Essence
    cost: 60
    family: INSTANT
    target: NEARBY_ALLIES
    tuning: {heal: 0.04, shield: 0.14, radius: 12, duration: 110}
    effects: [HEAL, SHIELD, ALLY_PROTECT]
    mechanics: [DAMAGE_SHARE]
  passive:
    stats: {incoming: [-0.008, 0], healing_done: [0.03, 0.00035], cost_reduction: [0.015, 0.00015]}
    traits:
      - {when: [SPELL_DAMAGE], changes: {outgoing: -0.055}}
      - {when: [ALWAYS], changes: {healing_done: 0.07, cost_reduction: 0.03}}
