spears_first_strike:
  name: First Strike
  tier: 1
  type: CONDITIONAL
  text: +$boost% against a target at full health.
  value: {base: 0.3, per_level: 0.005}
  trigger: hit
  when: {target_health: {at_least: 1}}
  boost: V

spears_long_reach:
  name: Long Reach
  tier: 1
  type: PASSIVE
  text: +$add blocks of reach.
  value: {base: 0.5, per_level: 0.01}
  trigger: held
  then: {buff: {stat: reach, add: V}}

spears_precision_thrust:
  name: Precision Thrust
  tier: 1
  type: PROC
  text: +$boost% damage.
  value: {base: 1.5, per_level: 0.01}
  trigger: hit
  chance: {base: 0.1, per_level: 0.002}
  boost: {base: -1, per_value: 1, max: 2}

spears_impaling_strike:
  name: Impaling Strike
  tier: 2
  type: PROC
  text: The target bleeds $share% of the hit, $pulses times.
  trigger: hit
  chance: {base: 0.15, per_level: 0.002}
  then: {bleed: {share: {base: 0.08, per_level: 0.0014, max: 0.15}, pulses: 5}}

spears_phalanx:
  name: Phalanx
  tier: 2
  type: PASSIVE
  text: You take $reduction% less from the front.
  value: {base: 0.15, per_level: 0.002}
  trigger: hit_taken
  when: in_front
  reduction: V

spears_vortex_thrust:
  name: Vortex Thrust
  tier: 2
  type: COOLDOWN
  text: The target is slowed and drawn to you, and elites within $radius blocks to it.
  cooldown_s: 18
  trigger: hit
  then:
    - pull: {speed: &vortex {base: 0.8, per_level: 0.005}, lift: 0.2, adds: true}
    - gather: {speed: *vortex, lift: 0.2, radius: 5}
    - potion: {effect: SLOWNESS, amplifier: 1, ticks: 40}

spears_legions_discipline:
  name: Legion's Discipline
  tier: 3
  type: STACKING
  text: Each hit adds $boost% to the next, up to $most times.
  trigger: hit
  boost: {base: 0.025, per_level: 0.00015}
  per: stacks
  then: {stack: {most: 10, reset_ticks: 50}}

spears_vanguard:
  name: Vanguard
  tier: 3
  type: COOLDOWN
  text: You charge ahead, and deal $factor times your spear's own damage on the way.
  cooldown_s: 20
  trigger: hit
  then:
    charge:
      factor: {base: 1, per_level: 0.033}
      ticks: 10
      speed: 2
      radius: 2
      shove: 0.5
      lift: 0.3

spears_impaler:
  name: Impaler
  tier: 4
  type: COOLDOWN
  text: +$boost% damage, and the target is pinned for $ticks.
  value: {base: 4.0, per_level: 0.05}
  cooldown_s: 45
  trigger: hit
  when: unpinned
  boost: {base: -1, per_value: 1}
  then: {potion: {effect: SLOWNESS, amplifier: 127, ticks: 60}}

spears_polearm_mastery:
  name: Polearm Mastery
  tier: 4
  type: PASSIVE
  text: +$boost% damage and +$gain% attack speed.
  value: {base: 0.2, per_level: 0.003}
  trigger: hit
  boost: V
  also: {trigger: held, then: {buff: {stat: attack_speed, gain: {base: 0.4, per_level: 0.005}}}}
