staves_battlemages_guard:
  name: Battlemage's Guard
  tier: 1
  type: PASSIVE
  text: You take $reduction% less from attackers within $radius blocks.
  trigger: hit_taken
  when: {attacker_near: {radius: 4}}
  reduction: {base: 0.1, per_level: 0.001, max: 0.8}

staves_concussive_blast:
  name: Concussive Blast
  tier: 1
  type: PROC
  text: A fireball throws its target back and slows it for $ticks.
  trigger: fireball_hit
  chance: {base: 0.1, per_level: 0.002, max: 0.4}
  then:
    - push: {speed: 0.7, lift: 0.3}
    - potion: {effect: SLOWNESS, amplifier: 1, ticks: 40}

staves_smolder:
  name: Smolder
  tier: 1
  type: PROC
  text: A fireball's target burns for $share% of the hit, $pulses times.
  trigger: fireball_hit
  chance: {base: 0.15, per_level: 0.002, max: 0.45}
  then: {bleed: {share: {base: 0.15, per_level: 0.001}, pulses: 4, at_once: false}}

staves_repel:
  name: Repel
  tier: 2
  type: PROC
  text: A strike throws its target far back and slows it for $ticks.
  trigger: staff_strike
  chance: {base: 0.25, per_level: 0.002, max: 0.55}
  then:
    - push: {speed: 1.6, lift: 0.35}
    - potion: {effect: SLOWNESS, ticks: 40}

staves_stoke_the_flames:
  name: Stoke the Flames
  tier: 2
  type: STACKING
  text: Each fireball that hits adds $boost% to the next, up to $most times.
  trigger: fireball_hit
  once_a_cast: true
  boost: {base: 0.05, per_level: 0.0006}
  per: stacks
  then: {stack: {most: 5, reset_ticks: 120}}

staves_wildfire:
  name: Wildfire
  tier: 2
  type: CONDITIONAL
  text: +$boost% for each other elite within $radius blocks of a fireball's target, up to $most.
  trigger: fireball_hit
  boost: {base: 0.1, per_level: 0.001}
  per: {crowd: {radius: 4, most: 4}}

staves_immolate:
  name: Immolate
  tier: 3
  type: CONDITIONAL
  text: +$boost% from a fireball against a target below $below% health.
  trigger: fireball_hit
  when: {target_health: {below: 0.3}}
  boost: {base: 0.45, per_level: 0.006}

staves_scorched_earth:
  name: Scorched Earth
  tier: 3
  type: PROC
  text: The ground within $radius blocks burns for $share% of the hit, $pulses times.
  trigger: fireball_hit
  once_a_cast: true
  chance: {base: 0.1, per_level: 0.002, max: 0.4}
  then: {scorch: {share: {base: 0.15, per_level: 0.002}, pulses: 4, radius: 2.5}}

staves_phoenix_mantle:
  name: Phoenix Mantle
  tier: 4
  type: COOLDOWN
  text: A fatal hit leaves you with $points health; elites within $radius blocks are thrown alight.
  fixed_cooldown_s: 120
  trigger: fatal_hit_taken
  when: fatal
  cancels: true
  then:
    - survive: {points: 2}
    - flare: {radius: 4, speed: 1.2, lift: 0.4, burn_ticks: 60}

staves_sunfall:
  name: Sunfall
  tier: 4
  type: COOLDOWN
  text: +$boost% against every target of one fireball.
  fixed_cooldown_s: 20
  trigger: fireball_hit
  once_a_cast: true
  boost: {base: 1.5, per_level: 0.01}
