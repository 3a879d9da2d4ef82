# The kit of each form of this root. docs/abilities.md explains the keys and the names.

cleric:
  mobility:
    name: Guardian Flight
    cost: 45
    family: ALLY_FLIGHT
    target: AIMED_ALLY
    tuning: {shield: 0.04, range: 18, duration: 60}
    effects: [SHIELD]
    mechanics: [ASSISTED_ALLY_TARGETING]
  signature:
    name: Mend
    cost: 30
    family: INSTANT
    target: AIMED_ALLY
    tuning: {heal: 0.18, range: 20, self_heal: 0.6}
    effects: [HEAL]
    mechanics: [ASSISTED_ALLY_TARGETING]
  utility:
    name: Sanctuary
    cost: 50
    family: ZONE
    target: AIMED_LOCATION
    tuning: {heal: 0.04, range: 14, radius: 6, duration: 120, repetitions: 6}
    effects: [HEAL]
    mechanics: [MOBILITY_ANCHOR]
  passive:
    stats: {outgoing: [-0.025, 0], healing_done: [0.045, 0.0005]}

priest:
  signature:
    name: Prayer of Mending
    cost: 60
    family: INSTANT
    target: NEARBY_ALLIES
    tuning: {heal: 0.14, radius: 12, count: 3}
    effects: [HEAL]
    mechanics: [LOWEST_HEALTH_FIRST]
  utility:
    name: Purify
    cost: 35
    family: INSTANT
    target: AIMED_ALLY
    tuning: {heal: 0.03, range: 22, duration: 40}
    effects: [CLEANSE, HEAL]
    mechanics: [ASSISTED_ALLY_TARGETING, DEBUFF_IMMUNITY]
  passive:
    stats: {outgoing: [-0.025, 0], healing_done: [0.045, 0.0005]}

hierophant:
  signature:
    name: Benediction
    cost: 45
    family: INSTANT
    target: NEARBY_ALLIES
    tuning: {heal: 0.2, radius: 14}
    effects: [HEAL]
    mechanics: [PROXIMITY_FALLOFF]
  utility:
    name: Sacred Silence
    cost: 35
    family: INSTANT
    target: MIXED_NEARBY
    tuning: {radius: 11, duration: 35}
    effects: [CLEANSE, INTERRUPT]
  passive:
    stats: {outgoing: [-0.025, 0], healing_done: [0.045, 0.0005]}
    traits:
      - {when: [GROUPED], changes: {healing_done: 0.08}}
      - {when: [SOLO], changes: {healing_done: -0.06}}
      - {when: [ALWAYS], changes: {healing_done: 0.04}}

saint:
  signature:
    name: Miracle
    cost: 65
    family: INSTANT
    target: AIMED_ALLY
    tuning: {heal: 0.38, shield: 0.08, range: 24, duration: 60}
    effects: [HEAL, SHIELD]
    mechanics: [ASSISTED_ALLY_TARGETING, LOW_HEALTH_ALLY_ONLY]
  utility:
    name: Hallowed Ground
    cost: 75
    family: ZONE
    target: AIMED_LOCATION
    tuning: {heal: 0.045, shield: 0.03, range: 18, radius: 7, duration: 120, repetitions: 6}
    effects: [HEAL, SHIELD, ALLY_PROTECT]
  passive:
    stats: {outgoing: [-0.025, 0], healing_done: [0.045, 0.0005]}
    traits:
      - {when: [ALWAYS], changes: {outgoing: -0.06, healing_done: 0.08}}

exorcist:
  signature:
    name: Smite and Succor
    cost: 45
    family: INSTANT
    target: MIXED_NEARBY
    tuning: {damage: 1.4, heal: 0.11, radius: 8}
    effects: [DAMAGE, HEAL]
    mechanics: [LOWEST_HEALTH_FIRST, SINGLE_ENEMY]
  utility:
    name: Banish
    cost: 35
    family: INSTANT
    target: NEARBY_ENEMIES
    tuning: {displacement: 0.7, radius: 8, duration: 70, weaken: 0.82}
    effects: [KNOCKBACK, WEAKEN]
  passive:
    stats: {outgoing: [0.012, 0.00015], incoming: [0.01, 0.0001], speed: [0.005, 0.00008], healing_done: [0.018, 0.00022]}
    traits:
      - {when: [ALWAYS], changes: {outgoing: 0.05, healing_done: -0.025}}

oracle:
  signature:
    name: Foreseen Rescue
    cost: 45
    family: INSTANT
    target: AIMED_ALLY
    tuning: {heal: 0.08, shield: 0.2, range: 22, duration: 120}
    effects: [HEAL, SHIELD, ALLY_PROTECT]
    mechanics: [ASSISTED_ALLY_TARGETING, BARRIER_BREAK_HEAL]
  utility:
    name: Foresight
    cost: 35
    family: INSTANT
    target: AIMED_ALLY
    tuning: {shield: 0.14, range: 24, duration: 80}
    effects: [SHIELD, ALLY_PROTECT]
    mechanics: [ASSISTED_ALLY_TARGETING]
  passive:
    stats: {outgoing: [-0.015, 0], incoming: [-0.008, -0.0001], speed: [-0.005, 0], healing_done: [0.025, 0.0003], cost_reduction: [0.01, 0.0001]}
    traits:
      - {when: [ALWAYS], changes: {incoming: -0.04, healing_done: 0.03}}
      - {when: [ALWAYS], changes: {shield_strength: 1.1}}

fateweaver:
  signature:
    name: Rewrite Fate
    cost: 85
    family: INSTANT
    target: AIMED_ALLY
    tuning: {heal: 0.24, shield: 0.28, range: 24, duration: 140}
    effects: [HEAL, SHIELD, ALLY_PROTECT]
    mechanics: [ASSISTED_ALLY_TARGETING, DEATH_GUARD]
  utility:
    name: Prophecy
    cost: 35
    family: INSTANT
    target: AIMED_ALLY
    tuning: {shield: 0.18, range: 24, duration: 120}
    effects: [SHIELD, ALLY_PROTECT]
    mechanics: [ASSISTED_ALLY_TARGETING, THREAT_TRIGGERED_PROTECTION]
  passive:
    stats: {outgoing: [-0.015, 0], incoming: [-0.008, -0.0001], speed: [-0.005, 0], healing_done: [0.025, 0.0003], cost_reduction: [0.01, 0.0001]}

seraph:
  signature:
    name: Chain of Mercy
    cost: 45
    family: INSTANT
    target: NEARBY_ALLIES
    tuning: {heal: 0.17, shield: 0.03, radius: 18, duration: 30}
    effects: [HEAL, SHIELD]
    mechanics: [LOWEST_HEALTH_FIRST, CHAINING_CAST]
  utility:
    name: Ascension
    cost: 35
    family: INSTANT
    target: AIMED_ALLY
    tuning: {shield: 0.12, range: 24, duration: 80}
    effects: [SHIELD, SPEED]
    mechanics: [ASSISTED_ALLY_TARGETING, DAMAGE_REDIRECT]
  passive:
    stats: {outgoing: [-0.015, 0], incoming: [-0.008, -0.0001], speed: [-0.005, 0], healing_done: [0.025, 0.0003], cost_reduction: [0.01, 0.0001]}
    traits:
      - {when: [GROUPED], changes: {incoming: -0.04, speed: 0.03}}
      - {when: [ALWAYS], changes: {healing_done: 0.05}}

shaman:
  signature:
    name: Life Current
    cost: 45
    family: INSTANT
    target: AIMED_ALLY
    tuning: {heal: 0.15, range: 20, duration: 80}
    effects: [HEAL]
    mechanics: [ASSISTED_ALLY_TARGETING, SUSTAINED_TETHER]
  utility:
    name: Spirit Totem
    cost: 35
    family: ZONE
    target: AIMED_LOCATION
    tuning: {heal: 0.04, range: 16, radius: 6, duration: 120, repetitions: 6}
    effects: [HEAL]
  passive:
    stats: {outgoing: [-0.015, 0], incoming: [0.008, 0.00008], healing_done: [0.035, 0.0004], cost_reduction: [0.008, 0.00008]}
    traits:
      - {when: [ALWAYS], changes: {healing_done: 0.06}}

lifewarden:
  signature:
    name: Renewing Bond
    cost: 45
    family: INSTANT
    target: AIMED_ALLY
    tuning: {heal: 0.14, shield: 0.08, range: 22, duration: 100}
    effects: [HEAL, SHIELD]
    mechanics: [ASSISTED_ALLY_TARGETING, SUSTAINED_TETHER]
  utility:
    name: Sheltering Seed
    cost: 35
    family: INSTANT
    target: AIMED_ALLY
    tuning: {shield: 0.2, range: 22, duration: 120}
    effects: [SHIELD, ALLY_PROTECT]
    mechanics: [ASSISTED_ALLY_TARGETING, THREAT_TRIGGERED_PROTECTION]
  passive:
    stats: {outgoing: [-0.015, 0], incoming: [0.008, 0.00008], healing_done: [0.035, 0.0004], cost_reduction: [0.008, 0.00008]}
    traits:
      - {when: [ALWAYS], changes: {healing_done: 0.07}}
      - {when: [ALWAYS], changes: {burst_healing: 0.9, periodic_duration: 1.18}}

grovekeeper:
  signature:
    name: Verdant Bloom
    cost: 45
    family: ZONE
    target: AIMED_LOCATION
    tuning: {heal: 0.055, shield: 0.015, range: 18, radius: 8, duration: 120, repetitions: 6}
    effects: [HEAL, SHIELD]
  utility:
    name: Thorn Ward
    cost: 80
    family: ZONE
    target: AIMED_LOCATION
    tuning: {damage: 0.35, shield: 0.025, range: 18, radius: 7, duration: 120, repetitions: 6}
    effects: [DAMAGE, SHIELD, ALLY_PROTECT]
  passive:
    stats: {outgoing: [-0.015, 0], incoming: [0.008, 0.00008], healing_done: [0.035, 0.0004], cost_reduction: [0.008, 0.00008]}
    traits:
      - {when: [STANDING], changes: {incoming: -0.06, healing_done: 0.04}}
      - {when: [MOVING], changes: {incoming: 0.04}}

shepherd:
  signature:
    name: Guardian Chorus
    cost: 60
    family: ZONE
    target: MIXED_NEARBY
    tuning: {heal: 0.045, shield: 0.01, radius: 12, duration: 120, repetitions: 6}
    effects: [HEAL, SHIELD]
    mechanics: [FOLLOW_CASTER_FIELD, GROUP_SCALING]
  utility:
    name: Gather
    cost: 35
    family: INSTANT
    target: NEARBY_ALLIES
    tuning: {radius: 14, duration: 80}
    effects: [SPEED, ALLY_PROTECT]
  passive:
    stats: {outgoing: [-0.015, 0], incoming: [0.008, 0.00008], healing_done: [0.035, 0.0004], cost_reduction: [0.008, 0.00008]}
    traits:
      - {when: [GROUPED], changes: {healing_done: 0.1}}
      - {when: [SOLO], changes: {healing_done: -0.08}}
      - {when: [ALWAYS], changes: {healing_done: 0.04}}

spiritcaller:
  signature:
    name: Ancestral Echo
    cost: 45
    family: INSTANT
    target: SELF
    tuning: {duration: 45}
    mechanics: [HEAL_ECHO]
  utility:
    name: Spirit Link
    cost: 35
    family: INSTANT
    target: NEARBY_ALLIES
    tuning: {heal: 0.04, shield: 0.12, radius: 12, duration: 100}
    effects: [HEAL, SHIELD, ALLY_PROTECT]
    mechanics: [DAMAGE_SHARE]
  passive:
    stats: {outgoing: [-0.015, 0], incoming: [-0.008, -0.0001], speed: [-0.005, 0], healing_done: [0.025, 0.0003], cost_reduction: [0.01, 0.0001]}
    traits:
      - {when: [ALWAYS], changes: {incoming: 0.06, healing_done: 0.04}}

mistweaver:
  signature:
    name: Restorative Tide
    cost: 45
    family: INSTANT
    target: MIXED_NEARBY
    tuning: {damage: 0.8, heal: 0.12, radius: 11}
    effects: [DAMAGE, HEAL]
  utility:
    name: Veilstep
    cost: 35
    family: INSTANT
    target: NEARBY_ALLIES
    tuning: {radius: 12, duration: 70}
    effects: [CLEANSE, SPEED, ALLY_PROTECT]
  passive:
    stats: {outgoing: [0.012, 0.00015], incoming: [0.01, 0.0001], speed: [0.005, 0.00008], healing_done: [0.018, 0.00022]}
    traits:
      - {when: [ALWAYS], changes: {outgoing: 0.03, healing_done: 0.03}}

soulwarden:
  signature:
    name: Ancestral Intervention
    cost: 45
    family: INSTANT
    target: NEARBY_ALLIES
    tuning: {heal: 0.08, shield: 0.16, radius: 14, duration: 120}
    effects: [HEAL, SHIELD, ALLY_PROTECT]
    mechanics: [DAMAGE_SHARE]
  utility:
    name: Communion
    cost: 65
    family: INSTANT
    target: NEARBY_ALLIES
    tuning: {heal: 0.07, shield: 0.14, radius: 15, duration: 120}
    effects: [HEAL, SHIELD, ALLY_PROTECT]
    mechanics: [DAMAGE_SHARE]
  passive:
    stats: {outgoing: [-0.015, 0], incoming: [-0.008, -0.0001], speed: [-0.005, 0], healing_done: [0.025, 0.0003], cost_reduction: [0.01, 0.0001]}
    traits:
      - {when: [GROUPED], changes: {incoming: -0.08}}
      - {when: [SOLO], changes: {incoming: 0.04}}
      - {when: [ALWAYS], changes: {healing_done: 0.035}}
