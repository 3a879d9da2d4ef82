swords_lacerate:
  name: Lacerate
  tier: 1
  type: PROC
  text: The target bleeds $share% of the hit, $pulses times.
  trigger: hit
  chance: {base: 0.15, per_level: 0.002}
  then: {bleed: {share: {base: 0.08, per_level: 0.001}, pulses: 5}}

swords_poise:
  name: Poise
  tier: 1
  type: PASSIVE
  text: You resist $add% of knockback.
  trigger: held
  then: {buff: {stat: knockback_resistance, add: {base: 0.2, per_level: 0.003, max: 0.5}}}

swords_swift_strikes:
  name: Swift Strikes
  tier: 1
  type: PASSIVE
  text: You walk $gain% faster.
  trigger: held
  then: {buff: {stat: speed, gain: {base: 0.25, per_level: 0.005, max: 0.75}}}

swords_expose_weakness:
  name: Expose Weakness
  tier: 2
  type: PROC
  text: For $ticks, everyone deals the target $bonus% more.
  trigger: hit
  chance: {base: 0.2, per_level: 0.002}
  then: {mark: {bonus: {base: 0.1, per_level: 0.002}, ticks: 100, shared: true}}

swords_flurry:
  name: Flurry
  tier: 2
  type: STACKING
  text: Each hit adds $swings swings a second, up to $most times.
  trigger: hit
  then: {stack: {most: 5, decay_ticks: 60, swings: {base: 0.065, per_level: 0.001}}}

swords_riposte:
  name: Riposte
  tier: 2
  type: COOLDOWN
  text: Within $ticks of blocking a blow, your next hit deals $factor times as much.
  cooldown_s: 10
  trigger: hit
  when: buffed
  factor: {base: 1.83, per_level: 0.01, max: 3}
  then: end_buff
  # A blocked projectile never gets as far as a bonus.
  also: {trigger: hit_taken, when: [blocked, ready], then: {buff: {ticks: 60}}}

swords_duelist:
  name: Duelist
  tier: 3
  type: CONDITIONAL
  text: +$boost% against an elite with no other within $radius blocks.
  trigger: hit
  when: {target_alone: {radius: 10}}
  boost: {base: 0.45, per_level: 0.006}

swords_finishing_flourish:
  name: Finishing Flourish
  tier: 3
  type: CONDITIONAL
  text: +$boost% against a target at $at_most% health or less.
  trigger: hit
  when: {target_health: {at_most: 0.3}}
  boost: {base: 0.5, per_level: 0.01}

swords_parry:
  name: Parry
  tier: 3
  type: CONDITIONAL
  text: A blocked blow deals another $reduction% less.
  trigger: hit_taken
  when: blocked
  reduction: {base: 0.3, per_level: 0.005, max: 0.6}

swords_vorpal_strike:
  name: Vorpal Strike
  tier: 4
  type: COOLDOWN
  text: A critical hit deals $factor times as much.
  cooldown_s: 30
  trigger: crit
  factor: {base: 1.45, per_level: 0.006, max: 2.5}
