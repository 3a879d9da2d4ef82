# The kit of each form of this root. docs/abilities.md explains the keys and the names.

berserker:
  mobility:
    name: Crater Leap
    cost: 60
    family: BALLISTIC_LEAP
    target: AIMED_LOCATION
    tuning: {damage: 2.2, displacement: 1.1, radius: 4.5, duration: 35}
    effects: [DAMAGE, LAUNCH, INTERRUPT]
  signature:
    name: Rampage
    cost: 35
    family: INSTANT
    target: SELF
    tuning: {modifier: 1.18, duration: 100}
    effects: [STRENGTH, SPEED]
  utility:
    name: War Cry
    cost: 30
    family: INSTANT
    target: NEARBY_ENEMIES
    tuning: {displacement: 0.7, radius: 6, duration: 25}
    effects: [INTERRUPT, KNOCKBACK]
  passive:
    stats: {outgoing: [0.025, 0.00035], incoming: [0.018, 0.0002]}

bloodrager:
  signature:
    name: Frenzy
    cost: 45
    family: INSTANT
    target: SELF
    tuning: {modifier: 1.22, duration: 100}
    effects: [STRENGTH, SPEED]
    mechanics: [MISSING_HEALTH_SCALING]
  utility:
    name: Blood Roar
    cost: 30
    family: INSTANT
    target: SELF
    tuning: {duration: 50}
    effects: [CLEANSE, SPEED]
    mechanics: [RESOURCE_BURST]
  passive:
    stats: {outgoing: [0.025, 0.00035], incoming: [0.018, 0.0002]}
    traits:
      - {when: [HEALTH_BELOW_75], changes: {outgoing: 0.04, incoming: 0.03}}
      - {when: [HEALTH_BELOW_50], changes: {outgoing: 0.06, incoming: 0.04}}
      - {when: [HEALTH_BELOW_25], changes: {outgoing: 0.1, incoming: 0.06}}

reaver:
  signature:
    name: Blood Feast
    cost: 45
    family: INSTANT
    target: FORWARD_ENEMIES
    tuning: {damage: 1.35, displacement: 0.7, range: 9, radius: 5, duration: 60}
    effects: [DAMAGE, LIFESTEAL, KNOCKBACK]
    mechanics: [LIFESTEAL_WINDOW]
  utility:
    name: Scent Blood
    cost: 35
    family: INSTANT
    target: NEARBY_ENEMIES
    tuning: {radius: 12, duration: 100}
    effects: [GLOW, SPEED]
    mechanics: [WOUNDED_TARGETS_ONLY]
  passive:
    stats: {outgoing: [0.025, 0.00035], incoming: [0.018, 0.0002]}
    traits:
      - {when: [HEALTH_BELOW_50], changes: {outgoing: 0.04, incoming: 0.02}}
      - {when: [ALWAYS], changes: {healing_done: 0.08, healing_received: -0.1}}

bloodstorm:
  signature:
    name: Crimson Cyclone
    cost: 45
    family: INSTANT
    target: NEARBY_ENEMIES
    tuning: {damage: 0.55, displacement: 0.7, radius: 7, duration: 60}
    effects: [DAMAGE, LIFESTEAL, KNOCKBACK]
    mechanics: [FOLLOW_CASTER_FIELD]
  utility:
    name: Gore Trail
    cost: 35
    family: ZONE
    target: AIMED_LOCATION
    tuning: {heal: 0.05, range: 8, radius: 5, duration: 100, repetitions: 5}
    effects: [HEAL]
    mechanics: [CASTER_ONLY_FIELD]
  passive:
    stats: {outgoing: [0.025, 0.00035], incoming: [0.018, 0.0002]}
    traits:
      - {when: [TARGET_BOSS, TARGET_ISOLATED], changes: {outgoing: -0.06}}
      - {when: [ALWAYS], changes: {healing_done: 0.06}}
      - {when: [ALWAYS], changes: {grouped_enemy_healing: 1.12}}

deathless:
  signature:
    name: Refuse Death
    cost: 85
    family: INSTANT
    target: SELF
    tuning: {heal: 0.1, shield: 0.22, duration: 100}
    effects: [HEAL, SHIELD, SELF_PROTECT]
    mechanics: [DEATH_GUARD]
  utility:
    name: Defiant Roar
    cost: 55
    family: INSTANT
    target: SELF
    tuning: {heal: 0.05, shield: 0.18, duration: 90}
    effects: [HEAL, SHIELD, SELF_PROTECT]
  passive:
    stats: {outgoing: [0.01, 0.00015], incoming: [-0.018, -0.00025], speed: [-0.018, 0]}
    traits:
      - {when: [HEALTH_BELOW_25], changes: {outgoing: 0.04, incoming: -0.16}}

slayer:
  signature:
    name: Executioner's Rhythm
    cost: 45
    family: INSTANT
    target: AIMED_ENEMY
    tuning: {damage: 2, range: 8}
    effects: [DAMAGE]
    mechanics: [EXECUTE_DAMAGE]
  utility:
    name: Relentless Hunt
    cost: 35
    family: INSTANT
    target: NEARBY_ENEMIES
    tuning: {radius: 12, duration: 100}
    effects: [GLOW, SPEED]
  passive:
    stats: {outgoing: [0.035, 0.0004], incoming: [0.012, 0.00015], healing_done: [-0.01, 0]}
    traits:
      - {when: [TARGET_WOUNDED], changes: {outgoing: 0.12}}

headsman:
  signature:
    name: Final Stroke
    cost: 45
    family: INSTANT
    target: AIMED_ENEMY
    tuning: {damage: 3.2, range: 9, duration: 30, weaken: 0.85}
    effects: [DAMAGE, WEAKEN]
    mechanics: [EXECUTE_DAMAGE, WOUNDED_TARGETS_ONLY]
  utility:
    name: Condemn
    cost: 35
    family: INSTANT
    target: AIMED_ENEMY
    tuning: {modifier: 1.18, range: 16, duration: 120, weaken: 0.88}
    effects: [GLOW, PARTY_DAMAGE_MARK, WEAKEN]
    mechanics: [HEALTH_SCALED_MARK]
  passive:
    stats: {outgoing: [0.035, 0.0004], incoming: [0.012, 0.00015], healing_done: [-0.01, 0]}
    traits:
      - {when: [TARGET_WOUNDED, TARGET_BOSS], changes: {outgoing: 0.18}}
      - {when: [TARGET_GROUPED], changes: {outgoing: -0.12}}

harvester:
  signature:
    name: Harvest Chain
    cost: 45
    family: INSTANT
    target: NEARBY_ENEMIES
    tuning: {damage: 1.8, radius: 7}
    effects: [DAMAGE, LIFESTEAL]
    mechanics: [EXECUTE_DAMAGE, CHAINING_CAST, WOUNDED_TARGETS_ONLY]
  utility:
    name: Reap the Weak
    cost: 35
    family: INSTANT
    target: NEARBY_ENEMIES
    tuning: {displacement: 0.7, radius: 8, duration: 45}
    effects: [PULL, SLOW]
    mechanics: [WOUNDED_TARGETS_ONLY]
  passive:
    stats: {outgoing: [0.035, 0.0004], incoming: [0.012, 0.00015], healing_done: [-0.01, 0]}
    traits:
      - {when: [TARGET_WOUNDED], changes: {outgoing: 0.1}}
      - {when: [TARGET_GROUPED], changes: {outgoing: 0.08}}
      - {when: [TARGET_GROUPED, RECENT_ELITE_KILL], changes: {outgoing: 0.1}}
      - {when: [TARGET_HEALTHY, TARGET_BOSS], changes: {outgoing: -0.12}}

juggernaut:
  signature:
    name: Earthshatter
    cost: 45
    family: INSTANT
    target: FORWARD_ENEMIES
    tuning: {damage: 1.4, displacement: 0.7, range: 8, radius: 5, duration: 50, weaken: 0.88}
    effects: [DAMAGE, LAUNCH, WEAKEN]
  utility:
    name: Unstoppable
    cost: 35
    family: INSTANT
    target: SELF
    tuning: {duration: 80}
    effects: [CLEANSE, SELF_PROTECT]
    mechanics: [CONTROL_IMMUNITY]
  passive:
    stats: {outgoing: [0.01, 0.00015], incoming: [-0.018, -0.00025], speed: [-0.018, 0]}
    traits:
      - {when: [ALWAYS], changes: {control_resistance: 0.2}}

crusher:
  signature:
    name: Sunderquake
    cost: 45
    family: INSTANT
    target: NEARBY_ENEMIES
    tuning: {damage: 1.7, displacement: 0.7, radius: 8, duration: 60, weaken: 0.88}
    effects: [DAMAGE, LAUNCH, WEAKEN]
  utility:
    name: Fault Line
    cost: 40
    family: INSTANT
    target: FORWARD_ENEMIES
    tuning: {displacement: 0.7, range: 12, radius: 5, duration: 40}
    effects: [LAUNCH, INTERRUPT, ROOT]
  passive:
    stats: {outgoing: [0.01, 0.00015], incoming: [-0.018, -0.00025], speed: [-0.018, 0]}
    traits:
      - {when: [CLOSE_RANGE], changes: {outgoing: 0.1, incoming: -0.1}}

siegebreaker:
  signature:
    name: Ruinous Impact
    cost: 45
    family: INSTANT
    target: FORWARD_ENEMIES
    tuning: {damage: 2.2, range: 10, radius: 5, duration: 80, weaken: 0.85}
    effects: [DAMAGE, WEAKEN, INTERRUPT]
    mechanics: [OPENS_DEFENSE_BREAK]
  utility:
    name: Breach
    cost: 35
    family: INSTANT
    target: NEARBY_ENEMIES
    tuning: {modifier: 1.12, radius: 9, duration: 110, weaken: 0.9}
    effects: [GLOW, PARTY_DAMAGE_MARK, WEAKEN]
    mechanics: [REQUIRES_DEFENSE_BREAK]
  passive:
    stats: {outgoing: [-0.035, -0.00025]}

titanbane:
  signature:
    name: Giant Killer
    cost: 45
    family: INSTANT
    target: FORWARD_ENEMIES
    tuning: {damage: 2.7, range: 8, radius: 2, duration: 65}
    effects: [DAMAGE, INTERRUPT, SLOW]
    mechanics: [ORDINARY_FOE_VARIANT]
    ordinary_foes:
      tuning: {damage: 1.8, duration: 40}
      effects: [DAMAGE, ROOT, SLOW, BLEED]
  utility:
    name: Anchor Chain
    cost: 35
    family: INSTANT
    target: AIMED_ENEMY
    tuning: {range: 16, duration: 90}
    effects: [ROOT, SLOW, INTERRUPT]
    mechanics: [LARGE_OR_BOSS_ONLY]
  passive:
    stats: {outgoing: [0.035, 0.0004], incoming: [0.012, 0.00015], healing_done: [-0.01, 0]}
    traits:
      - {when: [TARGET_BOSS], changes: {outgoing: 0.16}}
      - {when: [TARGET_ORDINARY], changes: {outgoing: -0.06}}
      - {when: [TARGET_GROUPED], changes: {outgoing: -0.12}}

dreadnought:
  signature:
    name: Seismic Chain
    cost: 45
    family: ZONE
    target: MIXED_NEARBY
    tuning: {damage: 0.65, displacement: 0.8, radius: 8, duration: 60, repetitions: 3}
    effects: [DAMAGE, LAUNCH]
    mechanics: [EXPANDING_PULSES]
  utility:
    name: Iron Roar
    cost: 35
    family: INSTANT
    target: SELF
    tuning: {duration: 100}
    effects: [CLEANSE, SELF_PROTECT]
    mechanics: [CONTROL_IMMUNITY]
  passive:
    stats: {outgoing: [0.01, 0.00015], incoming: [-0.018, -0.00025], speed: [-0.018, 0]}
    traits:
      - {when: [CRITICAL_HIT], changes: {outgoing: -0.1}}
      - {when: [ALWAYS], changes: {control_resistance: 0.15}}

warmonger:
  signature:
    name: Panic Engine
    cost: 45
    family: INSTANT
    target: NEARBY_ENEMIES
    tuning: {damage: 1.3, radius: 10, duration: 70}
    effects: [DAMAGE, FEAR, INTERRUPT]
  utility:
    name: Challenge All
    cost: 35
    family: INSTANT
    target: NEARBY_ENEMIES
    tuning: {displacement: 0.7, radius: 11, duration: 45}
    effects: [TAUNT, INTERRUPT, FEAR, KNOCKBACK]
  passive:
    stats: {outgoing: [0.025, 0.00035], incoming: [0.018, 0.0002]}
    traits:
      - {when: [TARGET_GROUPED], changes: {outgoing: 0.12}}
      - {when: [TARGET_ISOLATED], changes: {outgoing: -0.08}}

colossus:
  signature:
    name: Worldbreaker
    cost: 75
    family: ZONE
    target: AIMED_LOCATION
    tuning: {damage: 3.6, displacement: 1.3, range: 11, radius: 6, duration: 50}
    effects: [DAMAGE, LAUNCH, INTERRUPT, SELF_PROTECT]
    mechanics: [WIND_UP]
  utility:
    name: Immovable
    cost: 50
    family: INSTANT
    target: SELF
    tuning: {shield: 0.24, duration: 80}
    effects: [SHIELD, SELF_PROTECT]
    mechanics: [REQUIRES_WIND_UP]
  passive:
    stats: {outgoing: [0.01, 0.00015], incoming: [-0.018, -0.00025], speed: [-0.018, 0]}
    traits:
      - {when: [STANDING], changes: {outgoing: 0.12, incoming: -0.12}}
      - {when: [MOVING], changes: {outgoing: -0.08, incoming: 0.05}}
