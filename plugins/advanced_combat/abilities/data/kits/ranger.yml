# The kit of each form of this root. docs/abilities.md explains the keys and the names.

ranger:
  mobility:
    name: Windstep
    cost: 40
    family: SAFE_DASH
    target: SELF
    tuning: {range: 7}
  signature:
    name: Volley
    cost: 60
    family: PROJECTILE
    target: FORWARD_ENEMIES
    tuning: {damage: 0.72, range: 18, radius: 8, count: 5}
    effects: [DAMAGE]
  utility:
    name: Hunter's Mark
    cost: 25
    family: INSTANT
    target: NEARBY_ENEMIES
    tuning: {modifier: 1.1, radius: 14, duration: 120}
    effects: [GLOW, PARTY_DAMAGE_MARK]
  passive:
    stats: {outgoing: [0.015, 0.0002], incoming: [0.012, 0.0001], speed: [0.025, 0.00025]}
    traits:
      - {when: [NOT_RECENTLY_HIT], changes: {speed: 0.05}}
      - {when: [RECENTLY_HIT], changes: {incoming: 0.03, speed: -0.08}}

sniper:
  signature:
    name: Aimed Shot
    cost: 45
    family: PROJECTILE
    target: AIMED_ENEMY
    tuning: {damage: 2, range: 32}
    effects: [DAMAGE]
    mechanics: [WIND_UP, MINIMUM_RANGE]
  utility:
    name: Expose Weakness
    cost: 35
    family: INSTANT
    target: AIMED_ENEMY
    tuning: {modifier: 1.16, range: 38, duration: 140}
    effects: [GLOW, PARTY_DAMAGE_MARK]
  passive:
    stats: {outgoing: [0.03, 0.00035], incoming: [0.01, 0.0001], speed: [-0.01, 0]}
    traits:
      - {when: [LONG_RANGE], changes: {outgoing: 0.1}}
      - {when: [ALWAYS], changes: {speed: -0.025}}

bowmaster:
  signature:
    name: Piercing Flight
    cost: 45
    family: PROJECTILE
    target: FORWARD_ENEMIES
    tuning: {damage: 1.8, range: 36, radius: 3}
    effects: [DAMAGE]
    mechanics: [PIERCING_CAST, WIDE_PIERCE]
  utility:
    name: Far Sight
    cost: 35
    family: INSTANT
    target: AIMED_ENEMY
    tuning: {modifier: 1.1, range: 48, duration: 120}
    effects: [GLOW, PARTY_DAMAGE_MARK]
  passive:
    stats: {outgoing: [0.03, 0.00035], incoming: [0.01, 0.0001], speed: [-0.01, 0]}
    traits:
      - {when: [LONG_RANGE], changes: {outgoing: 0.13}}
      - {when: [CLOSE_RANGE], changes: {outgoing: -0.09}}

deadeye:
  signature:
    name: One Perfect Shot
    cost: 70
    family: PROJECTILE
    target: AIMED_ENEMY
    tuning: {damage: 3.4, range: 48}
    effects: [DAMAGE]
    mechanics: [WIND_UP, GUARANTEED_CRITICAL]
  utility:
    name: Spotter's Mark
    cost: 35
    family: INSTANT
    target: AIMED_LOCATION
    tuning: {modifier: 1.18, range: 48, radius: 6, duration: 160}
    effects: [GLOW, PARTY_DAMAGE_MARK]
  passive:
    stats: {outgoing: [0.03, 0.00035], incoming: [0.01, 0.0001], speed: [-0.01, 0]}
    traits:
      - {when: [CRITICAL_HIT], changes: {outgoing: 0.18}}

raincaller:
  signature:
    name: Arrow Storm
    cost: 90
    family: ZONE
    target: AIMED_LOCATION
    tuning: {damage: 0.55, range: 28, radius: 7, duration: 80, repetitions: 6, count: 4}
    effects: [DAMAGE]
    mechanics: [PROJECTILE_BOMBARDMENT]
  utility:
    name: Storm Mark
    cost: 35
    family: ZONE
    target: AIMED_LOCATION
    tuning: {modifier: 1.1, range: 28, radius: 7, duration: 120, repetitions: 6}
    effects: [GLOW, PARTY_DAMAGE_MARK]
  passive:
    stats: {outgoing: [0.03, 0.00035], incoming: [0.01, 0.0001], speed: [-0.01, 0]}
    traits:
      - {when: [TARGET_GROUPED], changes: {outgoing: 0.1}}
      - {when: [TARGET_ISOLATED], changes: {outgoing: -0.08}}

arbalist:
  signature:
    name: Breach Bolt
    cost: 45
    family: PROJECTILE
    target: AIMED_ENEMY
    tuning: {damage: 2.2, displacement: 1, range: 30, duration: 60, weaken: 0.85}
    effects: [DAMAGE, WEAKEN, KNOCKBACK]
  utility:
    name: Lock On
    cost: 35
    family: INSTANT
    target: AIMED_ENEMY
    tuning: {modifier: 1.1, range: 34, duration: 180}
    effects: [GLOW, PARTY_DAMAGE_MARK, SLOW]
  passive:
    stats: {outgoing: [0.03, 0.00035], incoming: [0.01, 0.0001], speed: [-0.01, 0]}

artillerist:
  signature:
    name: Repeater Burst
    cost: 55
    family: PROJECTILE
    target: AIMED_ENEMY
    tuning: {damage: 0.85, range: 28, count: 5}
    effects: [DAMAGE]
    mechanics: [RANDOM_MINOR_DEBUFF]
  utility:
    name: Quickload Cache
    cost: 35
    family: INSTANT
    target: SELF
    tuning: {duration: 100}
    effects: [SPEED, STRENGTH]
    mechanics: [RESOURCE_BURST]
  passive:
    stats: {outgoing: [0.03, 0.00035], incoming: [0.01, 0.0001], speed: [-0.01, 0]}
    traits:
      - {when: [ALWAYS], changes: {outgoing: -0.08}}

dragonslayer:
  signature:
    name: Heartpiercer
    cost: 45
    family: PROJECTILE
    target: AIMED_ENEMY
    tuning: {damage: 3.1, range: 36, duration: 45, weaken: 0.82}
    effects: [DAMAGE, WEAKEN]
    mechanics: [PIERCING_CAST, ORDINARY_FOE_VARIANT]
    ordinary_foes:
      tuning: {damage: 1.2, displacement: 1.8}
      effects: [DAMAGE, KNOCKBACK]
  utility:
    name: Giant's Mark
    cost: 35
    family: INSTANT
    target: AIMED_ENEMY
    tuning: {modifier: 1.18, range: 42, duration: 180, weaken: 0.88}
    effects: [GLOW, PARTY_DAMAGE_MARK, WEAKEN, ENLARGE]
    mechanics: [BOSS_ONLY]
  passive:
    stats: {outgoing: [0.03, 0.00035], incoming: [0.01, 0.0001], speed: [-0.01, 0]}
    traits:
      - {when: [TARGET_BOSS], changes: {outgoing: 0.18}}
      - {when: [TARGET_ORDINARY], changes: {outgoing: -0.1}}

skirmisher:
  signature:
    name: Fan Volley
    cost: 45
    family: PROJECTILE
    target: FORWARD_ENEMIES
    tuning: {damage: 0.62, displacement: 0.4, range: 18, radius: 10, count: 7}
    effects: [DAMAGE, KNOCKBACK]
    mechanics: [REQUIRES_MOVEMENT]
  utility:
    name: Running Hunt
    cost: 35
    family: INSTANT
    target: NEARBY_ENEMIES
    tuning: {modifier: 1.1, radius: 12, duration: 100}
    effects: [GLOW, PARTY_DAMAGE_MARK, SPEED]
  passive:
    stats: {outgoing: [0.015, 0.0002], incoming: [0.012, 0.0001], speed: [0.025, 0.00025]}
    traits:
      - {when: [DRAWING_RANGED_WEAPON], changes: {speed: 0.4}}
      - {when: [RECENTLY_HIT], changes: {incoming: 0.04, speed: -0.08}}

windrunner:
  signature:
    name: Strafe Volley
    cost: 60
    family: PROJECTILE
    target: FORWARD_ENEMIES
    tuning: {damage: 0.8, range: 22, radius: 8, duration: 25, count: 5}
    effects: [DAMAGE, SPEED]
  utility:
    name: Tailwind
    cost: 35
    family: INSTANT
    target: SELF
    tuning: {duration: 100}
    effects: [SPEED]
    mechanics: [RESOURCE_BURST]
  passive:
    stats: {outgoing: [0.015, 0.0002], incoming: [0.012, 0.0001], speed: [0.025, 0.00025]}
    traits:
      - {when: [MOVING], changes: {outgoing: 0.12}}
      - {when: [STANDING], changes: {outgoing: -0.08}}

pathfinder:
  signature:
    name: Pack Hunt
    cost: 45
    family: PROJECTILE
    target: AIMED_ENEMY
    tuning: {damage: 1.5, range: 26, radius: 12, duration: 60}
    effects: [DAMAGE, SPEED]
    mechanics: [PARTY_BUFF]
  utility:
    name: Guide's Trail
    cost: 35
    family: ZONE
    target: MIXED_NEARBY
    tuning: {radius: 7, duration: 100, repetitions: 5}
    effects: [SPEED, SLOW_FALLING, JUMP_BOOST]
  passive:
    stats: {outgoing: [0.015, 0.0002], incoming: [0.012, 0.0001], speed: [0.025, 0.00025]}
    traits:
      - {when: [ALWAYS], changes: {outgoing: -0.06}}
      - {when: [ALWAYS], changes: {party_speed: 0.04}}

tempest_archer:
  signature:
    name: Cyclone Shot
    cost: 65
    family: PROJECTILE
    target: NEARBY_ENEMIES
    tuning: {damage: 0.9, radius: 12, duration: 35, count: 4}
    effects: [DAMAGE, GLOW]
    mechanics: [CHAINING_CAST]
  utility:
    name: Gale Mark
    cost: 35
    family: INSTANT
    target: NEARBY_ENEMIES
    tuning: {modifier: 1.1, radius: 13, duration: 100}
    effects: [GLOW, PARTY_DAMAGE_MARK, SPEED]
    mechanics: [RESOURCE_BURST]
  passive:
    stats: {outgoing: [0.015, 0.0002], incoming: [0.012, 0.0001], speed: [0.025, 0.00025]}
    traits:
      - {when: [MOVING, TARGET_GROUPED], changes: {outgoing: 0.12}}
      - {when: [RECENTLY_HIT], changes: {incoming: 0.09}}

saboteur:
  signature:
    name: Payload Bolt
    cost: 45
    family: PROJECTILE
    target: AIMED_ENEMY
    tuning: {damage: 1.7, displacement: 0.7, range: 26, radius: 4}
    effects: [DAMAGE, LAUNCH]
    mechanics: [DELAYED_PAYLOAD]
  utility:
    name: Snare Beacon
    cost: 35
    family: ZONE
    target: AIMED_LOCATION
    tuning: {range: 20, radius: 6, duration: 120, repetitions: 6}
    effects: [SLOW, GLOW]
  passive:
    stats: {outgoing: [0.008, 0.0001], incoming: [0.008, 0.0001], speed: [0.01, 0.00012], cost_reduction: [0.015, 0.00012]}
    traits:
      - {when: [TRAP_CLASS_ABILITY_DAMAGE], changes: {outgoing: 0.14}}
      - {when: [RANGED_ATTACK], changes: {outgoing: -0.07}}

trapper:
  signature:
    name: Kill Zone
    cost: 45
    family: ZONE
    target: AIMED_LOCATION
    tuning: {damage: 0.35, range: 20, radius: 7, duration: 100, repetitions: 5}
    effects: [DAMAGE, ROOT, SLOW, GLOW]
  utility:
    name: Tanglewire
    cost: 35
    family: INSTANT
    target: NEARBY_ENEMIES
    tuning: {radius: 10, duration: 110}
    effects: [SLOW, GLOW]
    mechanics: [EXTEND_CONTROL_DURATION]
  passive:
    stats: {outgoing: [0.008, 0.0001], incoming: [0.008, 0.0001], speed: [0.01, 0.00012], cost_reduction: [0.015, 0.00012]}
    traits:
      - {when: [ALWAYS], changes: {outgoing: -0.07}}
      - {when: [ALWAYS], changes: {control_duration: 1.2, control_potency: 1.12}}

demolitionist:
  signature:
    name: Cluster Bolt
    cost: 45
    family: ZONE
    target: AIMED_LOCATION
    tuning: {damage: 1.15, displacement: 0.8, range: 24, radius: 6, repetitions: 3}
    effects: [DAMAGE, LAUNCH]
    mechanics: [CLUSTER_PROJECTILE]
  utility:
    name: Blast Marker
    cost: 35
    family: INSTANT
    target: AIMED_ENEMY
    tuning: {modifier: 1.14, range: 28, duration: 100, weaken: 0.88}
    effects: [GLOW, PARTY_DAMAGE_MARK, WEAKEN]
    mechanics: [DETONATING_MARK]
  passive:
    stats: {outgoing: [0.008, 0.0001], incoming: [0.008, 0.0001], speed: [0.01, 0.00012], cost_reduction: [0.015, 0.00012]}
    traits:
      - {when: [BLAST_CLASS_ABILITY_DAMAGE], changes: {outgoing: 0.16}}
      - {when: [CLOSE_RANGE], changes: {incoming: 0.1}}
