armor_battle_hardened:
  name: Battle Hardened
  tier: 1
  type: PASSIVE
  text: You take $reduction% less.
  value: {base: 0.2, per_level: 0.004}
  trigger: hit_taken
  reduction: V

armor_evasion:
  name: Evasion
  tier: 1
  type: PROC
  text: You dodge the hit.
  trigger: hit_taken
  chance: {base: 0.1, per_level: 0.002}
  cancels: true

armor_iron_stance:
  name: Iron Stance
  tier: 1
  type: CONDITIONAL
  text: After $ticks on one block, you take $reduction% less.
  value: {base: 0.3, per_level: 0.006}
  trigger: hit_taken
  when: {still: {ticks: 20}}
  reduction: {per_value: 1, max: 0.8}

armor_adrenaline_surge:
  name: Adrenaline Surge
  tier: 2
  type: COOLDOWN
  text: At $at_most% health, you get Speed and Strength and take $reduction% less for $ticks.
  value: {base: 1.0, per_level: 0.02}
  cooldown_s: 45
  trigger: hit_taken
  when: {health_after: {at_most: 0.3}}
  then:
    - buff: {ticks: &surge {base: 100, per_value: 40, whole: true}}
    - own_potion: {effect: SPEED, amplifier: {per_value: 1, whole: true}, ticks: *surge}
    - own_potion: {effect: STRENGTH, amplifier: {per_value: 1, whole: true}, ticks: *surge}
  also: {trigger: hit_taken, when: buffed, reduction: 0.2}

armor_retaliation:
  name: Retaliation
  tier: 2
  type: PROC
  text: The attacker takes $share% of the hit too.
  trigger: hit_taken
  chance: {base: 0.25, per_level: 0.002}
  then: {deal: {share: 0.5}}

armor_fortify:
  name: Fortify
  tier: 3
  type: STACKING
  text: Each hit taken makes the next $reduction% weaker, up to $most times.
  value: {base: 1.0, per_level: 0.02}
  trigger: hit_taken
  reduction: {per_value: 0.05, max: 0.16}
  per: stacks
  then: {stack: {most: 5, reset_ticks: 200}}

armor_grit:
  name: Grit
  tier: 3
  type: CONDITIONAL
  text: The further a hit takes you below $below% health, the less you take, up to $reduction%.
  value: {base: 0.5, per_level: 0.01}
  trigger: hit_taken
  reduction: {per_value: 0.5, max: 0.8}
  per: {wounds: {below: 0.5}}

armor_second_wind:
  name: Second Wind
  tier: 3
  type: COOLDOWN
  text: At $at_most% health, you heal $share% of your maximum.
  value: {base: 1.0, per_level: 0.02}
  cooldown_s: 60
  trigger: hit_taken
  when: {health_after: {at_most: 0.25}}
  then: {heal: {share: {base: 0.2, per_value: 0.1, max: 1}}}

armor_last_stand:
  name: Last Stand
  tier: 4
  type: COOLDOWN
  text: A fatal hit leaves you with $points health.
  cooldown_s: 120
  trigger: hit_taken
  when: fatal
  cancels: true
  then: {survive: {points: 2}}

armor_reactive_shielding:
  name: Reactive Shielding
  tier: 4
  type: COOLDOWN
  text: From a hit of $share% of your health on, you take $reduction% less for $ticks.
  value: {base: 1.0, per_level: 0.02}
  cooldown_s: 30
  trigger: hit_taken
  when: {heavy: {share: 0.1}}
  reduction: &shielding {base: 0.5, per_value: 0.25, max: 0.8}
  then: {buff: {ticks: 100}}
  also: {trigger: hit_taken, when: buffed, reduction: *shielding}
