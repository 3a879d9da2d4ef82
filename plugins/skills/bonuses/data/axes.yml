axes_devastating_blow:
  name: Devastating Blow
  tier: 1
  type: PROC
  text: +$boost% damage.
  fixed_cooldown_s: 1.5
  trigger: hit
  chance: {base: 0.08, per_level: 0.002}
  boost: {base: 0.5, per_level: 0.01}

axes_wound:
  name: Deep Wound
  tier: 1
  type: PROC
  text: The target bleeds $share% of the hit, $pulses times.
  trigger: hit
  chance: {base: 0.12, per_level: 0.002}
  then: {bleed: {share: {base: 0.1, per_level: 0.0015}, pulses: 4}}

axes_executioner:
  name: Executioner
  tier: 2
  type: CONDITIONAL
  text: +$boost% against a target at $at_most% health or less.
  trigger: hit
  when: {target_health: {at_most: 0.4}}
  boost: {base: 0.4, per_level: 0.008}

axes_stagger:
  name: Stagger
  tier: 2
  type: PROC
  text: The target is slowed and weakened for $ticks.
  trigger: hit
  chance: {base: 0.1, per_level: 0.002}
  then:
    - potion:
        effect: SLOWNESS
        amplifier: {every_levels: 30, max: 2}
        ticks: &staggered {base: 40, every_levels: 10}
    - potion: {effect: WEAKNESS, amplifier: {every_levels: 50, max: 1}, ticks: *staggered}

axes_momentum:
  name: Momentum
  tier: 3
  type: STACKING
  text: Each hit adds $boost% to the next, up to $most times.
  trigger: hit
  boost: {base: 0.03, per_level: 0.0004, max: 0.08}
  per: stacks
  then: {stack: {most: 8, decay_ticks: 40}}

axes_timber:
  name: Timber!
  tier: 4
  type: PASSIVE
  text: +$boost% damage.
  trigger: hit
  boost: {base: 0.1, per_level: 0.002}
