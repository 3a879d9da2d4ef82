wands_arcane_ward:
  name: Arcane Ward
  tier: 1
  type: PASSIVE
  text: You take $reduction% less from projectiles.
  trigger: hit_taken
  when: projectile
  reduction: {base: 0.1, per_level: 0.001, max: 0.8}

wands_chilling_bolt:
  name: Chilling Bolt
  tier: 1
  type: PROC
  text: The target is slowed for $ticks.
  trigger: missile_hit
  chance: {base: 0.03, per_level: 0.0004, max: 0.1}
  then: {potion: {effect: SLOWNESS, amplifier: 1, ticks: 40}}

wands_hex_brand:
  name: Hex Brand
  tier: 1
  type: PROC
  text: For $ticks, you deal the target $bonus% more.
  trigger: missile_hit
  chance: {base: 0.15, per_level: 0.002, max: 0.45}
  then: {mark: {bonus: {base: 0.11, per_level: 0.002}, ticks: 120}}

wands_arcing_bolt:
  name: Arcing Bolt
  tier: 2
  type: PROC
  text: The nearest other elite within $radius blocks takes $share% of the hit.
  trigger: missile_hit
  chance: {base: 0.15, per_level: 0.002, max: 0.45}
  then: {leap: {share: {base: 0.55, per_level: 0.005}, radius: 5, elites_only: true}}

wands_duelists_focus:
  name: Duelist's Focus
  tier: 2
  type: CONDITIONAL
  text: +$boost% with no other elite within $radius blocks of you.
  trigger: missile_hit
  when: {duel: {radius: 12}}
  boost: {base: 0.25, per_level: 0.003}

wands_spellweave:
  name: Spellweave
  tier: 2
  type: STACKING
  text: Each hit on the target that you follow adds $boost% to the next, up to $most times.
  trigger: missile_hit
  boost: {base: 0.03, per_level: 0.0004}
  per: followed_stacks
  then: {follow: {most: 8, reset_ticks: 60}}

wands_echo_bolt:
  name: Echo Bolt
  tier: 3
  type: PROC
  text: The hit lands again after $delay_ticks.
  trigger: missile_hit
  chance: {base: 0.1, per_level: 0.002, max: 0.4}
  then: {deal: {share: 1, delay_ticks: 10}}

wands_unravel:
  name: Unravel
  tier: 3
  type: PROC
  text: For $ticks, everyone deals the target $bonus% more.
  trigger: missile_hit
  chance: {base: 0.1, per_level: 0.002, max: 0.4}
  then: {mark: {bonus: {base: 0.1, per_level: 0.001}, ticks: 100, shared: true}}

wands_spell_mirror:
  name: Spell Mirror
  tier: 4
  type: COOLDOWN
  text: The attacker takes $share% of a hit in your place.
  fixed_cooldown_s: 15
  trigger: hit_taken
  cancels: true
  then: {deal: {share: 2}}

wands_starfall_volley:
  name: Starfall Volley
  tier: 4
  type: COOLDOWN
  text: $bolts bolts of $share% of the hit fall on up to $targets elites.
  fixed_cooldown_s: 20
  trigger: missile_hit
  then:
    starfall:
      share: {base: 0.7, per_level: 0.004}
      bolts: 8
      every_ticks: 2
      targets: 4
      radius: 10
