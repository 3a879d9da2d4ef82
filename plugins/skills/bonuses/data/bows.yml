bows_frostbite:
  name: Frostbite
  tier: 1
  type: PROC
  text: +$boost% damage, and the target is slowed for $ticks.
  trigger: hit
  chance: {base: 0.15, per_level: 0.002}
  boost: {base: 0.4, per_level: 0.008}
  then:
    - potion: {effect: SLOWNESS, amplifier: {base: 1, every_levels: 30, max: 3}, ticks: 60}
    - potion: {effect: MINING_FATIGUE, amplifier: {every_levels: 30, max: 2}, ticks: 60}

bows_pack_hunter:
  name: Pack Hunter
  tier: 1
  type: CONDITIONAL
  text: +$boost% with another player within $radius blocks.
  trigger: hit
  when: {ally: {radius: 10}}
  boost: {base: 0.2, per_level: 0.004}

bows_hunters_mark:
  name: Hunter's Mark
  tier: 2
  type: PROC
  text: For $ticks, the target glows and you deal it $bonus% more.
  trigger: hit
  chance: {base: 0.25, per_level: 0.002}
  then:
    - mark: {bonus: {base: 0.11, per_level: 0.002}, ticks: 200}
    - potion: {effect: GLOWING, ticks: 200}

bows_multishot:
  name: Multishot
  tier: 2
  type: PROC
  text: You fire $arrows more arrows at $share% damage.
  trigger: hit
  chance: {base: 0.2, per_level: 0.002}
  then: {volley: {arrows: {base: 2, every_levels: 40}, share: 0.5, speed: 2, spread: 0.15}}

bows_overdraw:
  name: Overdraw
  tier: 2
  type: CONDITIONAL
  text: +$boost% after a draw of $ticks.
  trigger: hit
  when: {drawn: {ticks: 30}}
  boost: {base: 0.1, per_level: 0.003}

bows_barrage:
  name: Barrage
  tier: 3
  type: STACKING
  text: Each hit adds $boost% to the next, up to $most times.
  trigger: hit
  boost: {base: 0.05, per_level: 0.0006}
  per: stacks
  then: {stack: {most: 5, reset_ticks: 50}}

bows_ricochet:
  name: Ricochet
  tier: 3
  type: PROC
  text: The nearest enemy within $radius blocks takes $share% of the hit.
  trigger: hit
  chance: {base: 0.15, per_level: 0.002}
  then: {leap: {share: {base: 0.55, per_level: 0.005}, radius: 5}}

bows_wind_runner:
  name: Wind Runner
  tier: 3
  type: PASSIVE
  text: A hit gives you Speed for $ticks.
  trigger: hit
  then: {own_potion: {effect: SPEED, amplifier: {every_levels: 30, max: 2}, ticks: 100}}

bows_dead_eye:
  name: Dead Eye
  tier: 4
  type: COOLDOWN
  text: +$boost% on a critical hit.
  cooldown_s: 45
  trigger: crit
  boost: {base: 2.3, per_level: 0.05}

bows_rangers_focus:
  name: Ranger's Focus
  tier: 4
  type: STACKING
  text: Each hit adds $boost% to the next on the same target, up to $most times.
  trigger: hit
  boost: {base: 0.03, per_level: 0.0004}
  per: stacks
  then: {stack: {most: 8, reset_ticks: 60, on_target: true}}
