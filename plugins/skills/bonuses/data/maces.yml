maces_concussion:
  name: Concussion
  tier: 1
  type: PROC
  text: The target is weakened for $ticks.
  trigger: hit
  chance: {base: 0.15, per_level: 0.002}
  then: {potion: {effect: WEAKNESS, amplifier: {every_levels: 25, max: 2}, ticks: 60}}

maces_crushing_blow:
  name: Crushing Blow
  tier: 1
  type: PROC
  text: +$boost% damage.
  trigger: hit
  chance: {base: 0.12, per_level: 0.002}
  boost: {base: 0.34, per_level: 0.008}

maces_righteous_fury:
  name: Righteous Fury
  tier: 1
  type: STACKING
  text: Each hit adds $boost% to the next, up to $most times.
  trigger: hit
  boost: {base: 0.03, per_level: 0.001}
  per: stacks
  then: {stack: {most: 5, reset_ticks: 50}}

maces_divine_shield:
  name: Divine Shield
  tier: 2
  type: COOLDOWN
  text: A fatal hit leaves you with $points health, and invulnerable for $ticks.
  cooldown_s: 120
  trigger: fatal_hit_taken
  when: fatal
  cancels: true
  then:
    - survive: {points: 4}
    - buff: {stat: invulnerability, add: 1, ticks: 40}

maces_judgment:
  name: Judgment
  tier: 2
  type: PROC
  text: For $ticks, the target glows and you deal it $bonus% more.
  value: {base: 0.4, per_level: 0.005}
  trigger: hit
  chance: {base: 0.2, per_level: 0.002}
  then:
    - mark: {bonus: V, ticks: 200}
    - potion: {effect: GLOWING, ticks: 200}

maces_shatter:
  name: Shatter
  tier: 2
  type: COOLDOWN
  text: Elites within $radius blocks take $factor times your mace's own damage and are slowed.
  cooldown_s: 15
  trigger: hit
  then:
    slam: {factor: {base: 0.7, per_level: 0.015}, radius: 5, height: 3, slowness: 1, ticks: 60}

maces_consecration:
  name: Consecration
  tier: 3
  type: COOLDOWN
  text: Elites within $radius blocks of where you stood take $damage, $pulses times.
  cooldown_s: 25
  trigger: hit
  then: {hallow: {damage: {base: 1.4, per_level: 0.02}, pulses: 5, radius: 4, height: 3}}

maces_stunning_force:
  name: Stunning Force
  tier: 3
  type: PASSIVE
  text: The target is thrown back, and $chance% of the time rooted for $ticks.
  trigger: hit
  then:
    - push: {speed: {base: 1.5, per_level: 0.02}, lift: {base: 0.45, per_level: 0.006}}
    - potion:
        effect: SLOWNESS
        amplifier: 127
        ticks: 40
        chance: {base: 0.15, per_level: 0.003, max: 0.35}

maces_avatar_of_judgment:
  name: Avatar of Judgment
  tier: 4
  type: COOLDOWN
  text: For $ticks you glow, have Speed and deal $boost% more.
  value: {base: 2.0, per_level: 0.03}
  cooldown_s: 90
  trigger: hit
  then:
    - buff: {ticks: 200}
    - own_potion: {effect: GLOWING, ticks: 200}
    - own_potion: {effect: SPEED, ticks: 200}
  also: {trigger: hit, when: buffed, boost: {base: -1, per_value: 1}}

maces_hammer_of_wrath:
  name: Hammer of Wrath
  tier: 4
  type: COOLDOWN
  text: +$boost% against a target at $at_most% health or less.
  value: {base: 3.0, per_level: 0.05}
  cooldown_s: 30
  trigger: hit
  when: {target_health: {at_most: 0.3}}
  boost: {base: -1, per_value: 1}
