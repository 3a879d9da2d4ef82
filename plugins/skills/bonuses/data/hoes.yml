hoes_grim_reach:
  name: Grim Reach
  tier: 1
  type: PASSIVE
  text: +$boost% damage and $add blocks of reach.
  value: {base: 0.5, per_level: 0.01}
  trigger: hit
  boost: V
  also: {trigger: held, then: {buff: {stat: reach, add: {base: 1, per_level: 0.013, max: 2}}}}

hoes_reapers_harvest:
  name: Reaper's Harvest
  tier: 1
  type: CONDITIONAL
  text: +$boost% against a target below $below% health.
  value: {base: 1.0, per_level: 0.02}
  trigger: hit
  when: {target_health: {below: 0.25}}
  boost: V

hoes_soul_drain:
  name: Soul Drain
  tier: 1
  type: PROC
  text: You heal $share% of the hit, up to $cap% of your health.
  value: {base: 1.0, per_level: 0.02}
  trigger: hit
  chance: {base: 0.2, per_level: 0.002}
  then: {drain: {share: {per_value: 1, max: 1}, cap: 0.1}}

hoes_death_mark:
  name: Death Mark
  tier: 2
  type: PROC
  text: For $ticks, the target glows and you deal it $bonus% more.
  value: {base: 0.5, per_level: 0.01}
  trigger: hit
  chance: {base: 0.25, per_level: 0.002}
  then:
    - mark: {bonus: V, ticks: 300}
    - potion: {effect: GLOWING, ticks: 300}

hoes_harvester:
  name: Harvester
  tier: 2
  type: PASSIVE
  text: +$boost% damage, and as many more coins up to 20%.
  value: {base: 0.1, per_level: 0.001}
  trigger: hit
  boost: {per_value: 1, max: {base: 0.1, per_level: 0.001}}
  also: {trigger: coins, boost: {per_value: 1, max: {base: 0.1, per_level: 0.001, max: 0.2}}}

hoes_soul_siphon:
  name: Soul Siphon
  tier: 2
  type: STACKING
  text: Each kill adds $boost% for $reset_ticks, up to $most times.
  value: {base: 0.03, per_level: 0.0006}
  trigger: hit
  boost: {per_value: 0.1}
  per: stacks
  also: {trigger: kill, then: {stack: {most: 10, reset_ticks: 240}}}

hoes_reap_what_you_sow:
  name: Reap What You Sow
  tier: 3
  type: CONDITIONAL
  text: +$boost% while you are below $below% health.
  value: {base: 0.5, per_level: 0.01}
  trigger: hit
  when: {health: {below: 0.5}}
  boost: V

hoes_scythe_sweep:
  name: Scythe Sweep
  tier: 3
  type: PROC
  text: Enemies within $radius blocks take $share% of the hit.
  trigger: hit
  chance: {base: 0.3, per_level: 0.002}
  then: {splash: {share: {base: 0.45, per_level: 0.006}, radius: 3}}

hoes_deaths_embrace:
  name: Death's Embrace
  tier: 4
  type: COOLDOWN
  text: A fatal hit leaves you with $share% health. Always +$boost% damage.
  fixed_cooldown_s: {base: 120, per_level: -0.4, whole: true, min: 60}
  trigger: fatal_hit_taken
  when: fatal
  cancels: true
  then: {survive: {share: 0.1}}
  also: {trigger: hit, boost: {base: 0.05, per_level: 0.001}}

hoes_spectral_scythe:
  name: Spectral Scythe
  tier: 4
  type: COOLDOWN
  text: A blade flies $distance blocks and deals $damage to all that it passes.
  cooldown_s: 25
  trigger: hit
  then: {blade: {damage: {base: 2, per_level: 0.04}, speed: 0.5, distance: 10, radius: 1}}
