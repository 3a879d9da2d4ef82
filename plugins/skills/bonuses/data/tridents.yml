tridents_impale:
  name: Impale
  tier: 1
  type: PROC
  text: +$boost% damage.
  value: {base: 0.5, per_level: 0.01}
  trigger: hit
  chance: {base: 0.2, per_level: 0.002}
  boost: {base: 0.29, per_value: 1}

tridents_snare:
  name: Snare
  tier: 1
  type: PROC
  text: The target can hardly move for $ticks.
  value: {base: 1.0, per_level: 0.02}
  trigger: hit
  chance: {base: 0.25, per_level: 0.002}
  then:
    - potion: {effect: SLOWNESS, amplifier: {base: 3, per_value: 1, whole: true}, ticks: 60}
    - potion: {effect: JUMP_BOOST, amplifier: 128, ticks: 60}

tridents_poseidons_favor:
  name: Poseidon's Favor
  tier: 2
  type: PASSIVE
  text: +$boost% damage, and you are at home in water for $ticks.
  value: {base: 1.0, per_level: 0.02}
  trigger: hit
  boost: {per_value: 0.1}
  then:
    - own_potion: {effect: WATER_BREATHING, ticks: 200}
    - own_potion: {effect: CONDUIT_POWER, ticks: 200}
    - own_potion: {effect: DOLPHINS_GRACE, amplifier: {per_value: 1, whole: true}, ticks: 200}

tridents_storm_caller:
  name: Storm Caller
  tier: 2
  type: PROC
  text: Lightning deals the target another $share% of the hit.
  trigger: hit
  chance: {base: 0.15, per_level: 0.002}
  then:
    - deal: {share: {base: 0.5, per_level: 0.01}}
    - flash: {bolts: 1}

tridents_tidal_surge:
  name: Tidal Surge
  tier: 2
  type: COOLDOWN
  text: Enemies within $radius blocks take $share% of the hit and are swept away.
  cooldown_s: 20
  trigger: hit
  then:
    - splash: {share: {base: 0.3, per_level: 0.006}, radius: 5}
    - scatter: {speed: {base: 1.5, per_level: 0.02}, lift: 0.5, radius: 5}

tridents_returning_haste:
  name: Returning Haste
  tier: 3
  type: STACKING
  text: Each thrown hit adds $boost% to the next, up to $most times.
  value: {base: 0.06, per_level: 0.0012}
  trigger: thrown_hit
  boost: {base: 0.05, per_value: 0.01}
  per: stacks
  then: {stack: {most: 5, reset_ticks: 60}}

tridents_riptide_mastery:
  name: Riptide Mastery
  tier: 3
  type: CONDITIONAL
  text: +$boost% in water or rain, and $both times that in both.
  value: {base: 0.35, per_level: 0.007}
  trigger: hit
  boost: {base: 0.16, per_value: 1}
  per: {wetness: {both: 1.5}}

tridents_undertow:
  name: Undertow
  tier: 3
  type: PROC
  text: The target is dragged towards you.
  value: {base: 1.0, per_level: 0.02}
  trigger: hit
  chance: {base: 0.2, per_level: 0.002}
  then: {pull: {speed: {base: 1, per_value: 1}, lift: 0.2}}

tridents_depth_charge:
  name: Depth Charge
  tier: 4
  type: CONDITIONAL
  text: +$boost% against a target in water; others in water within $radius blocks take $share%.
  value: {base: 0.3, per_level: 0.0025}
  trigger: hit
  when: target_in_water
  boost: {per_value: 1, max: {base: 0.3, per_level: 0.0025}}
  then: {splash: {share: {base: 0.1, per_level: 0.001}, radius: 4, in_water: true}}

tridents_leviathan_wrath:
  name: Leviathan's Wrath
  tier: 4
  type: COOLDOWN
  text: +$boost% damage, and enemies within $radius blocks take $share% of the hit.
  cooldown_s: 60
  trigger: hit
  boost: {base: 2, per_level: 0.04}
  then:
    - splash: {share: {base: 3, per_level: 0.04}, radius: 6}
    - flash: {bolts: 3}
