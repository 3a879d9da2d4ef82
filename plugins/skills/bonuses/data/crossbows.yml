crossbows_quick_reload:
  name: Quick Reload
  tier: 1
  type: PASSIVE
  text: A hit adds $add to your movement speed of 0.1 for $ticks.
  trigger: hit
  then: {buff: {stat: speed, add: {base: 0.03, per_level: 0.001}, ticks: 60}}

crossbows_steady_aim:
  name: Steady Aim
  tier: 1
  type: CONDITIONAL
  text: +$boost% after $ticks on one block.
  trigger: hit
  when: {still: {ticks: 30}}
  boost: {base: 0.25, per_level: 0.003}

crossbows_explosive_tip:
  name: Explosive Tip
  tier: 2
  type: PROC
  text: Enemies within $radius blocks take $share% of the hit.
  trigger: hit
  chance: {base: 0.15, per_level: 0.002}
  then: {splash: {share: {base: 0.55, per_level: 0.005}, radius: {base: 4, per_level: 0.02}}}

crossbows_hunters_prey:
  name: Hunter's Prey
  tier: 2
  type: CONDITIONAL
  text: +$boost% against a target below $below% health.
  trigger: hit
  when: {target_health: {below: 0.5}}
  boost: {base: 0.45, per_level: 0.006}

crossbows_heavy_bolts:
  name: Heavy Bolts
  tier: 3
  type: PASSIVE
  text: +$boost% damage, and the target is thrown back.
  trigger: hit
  boost: {base: 0.1, per_level: 0.002}
  then: {push: {speed: {base: 1.2, per_level: 0.01}, lift: 0.6, adds: true}}

crossbows_suppressing_fire:
  name: Suppressing Fire
  tier: 3
  type: PROC
  text: The target is weakened and slowed for $ticks.
  trigger: hit
  chance: {base: 0.2, per_level: 0.002}
  then:
    - potion: {effect: WEAKNESS, amplifier: {every_levels: 30, max: 2}, ticks: 80}
    - potion: {effect: SLOWNESS, amplifier: 1, ticks: 80}

crossbows_arrow_rain:
  name: Arrow Rain
  tier: 4
  type: COOLDOWN
  text: $waves waves of $arrows arrows fall on the target at $share% damage.
  cooldown_s: 30
  trigger: hit
  then:
    rain:
      share: {base: 0.12, per_level: 0.0018, max: 0.3}
      waves: 5
      every_ticks: 5
      arrows: 3
      height: 10
      spread: 2
      speed: 2

crossbows_first_blood:
  name: First Blood
  tier: 4
  type: CONDITIONAL
  text: +$boost% against a target at $at_least% health or more.
  trigger: hit
  when: {target_health: {at_least: 0.99}}
  boost: {base: 0.83, per_level: 0.01}
