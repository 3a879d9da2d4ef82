# The defaults of the folders enchantments/ and potionEffects/.

highest_levels:
  aqua_affinity: 1
  bane_of_arthropods: 4
  blast_protection: 4
  blast_radius: 3
  breach: 4
  channeling: 1
  critical_strikes: 2
  density: 4
  depth_strider: 3
  efficiency: 5
  feather_falling: 4
  fire_aspect: 2
  fire_protection: 4
  flame: 1
  fortune: 3
  frost_walker: 2
  hunter: 3
  ignition: 1
  impaling: 5
  infinity: 1
  knockback: 2
  lightning: 1
  looting: 3
  loyalty: 3
  lunge: 3
  mending: 1
  multicast: 3
  multishot: 1
  piercing: 4
  power: 5
  projectile_protection: 4
  protection: 4
  punch: 2
  quick_charge: 3
  respiration: 3
  riptide: 3
  sharpness: 5
  smite: 4
  soul_speed: 3
  soulbind: 1
  sweeping_edge: 3
  thorns: 3
  unbreaking: 3
  wind_burst: 4

disabled: [mending]
never_generated: [efficiency, fortune, lightning, mending, soulbind]

on_hit_seconds:
  5: [blindness, darkness, invisibility, levitation]
  10: [jump_boost, mining_fatigue, nausea]
  15: [fire_resistance, slowness, weakness, wither]
  20: [poison, regeneration, saturation]
  30: [conduit_power, dolphins_grace, haste, hunger, luck, night_vision, resistance, slow_falling,
       speed, strength, unluck, water_breathing]
  60: [glowing]
  600: [raid_omen]
  3600: [infested, oozing, weaving, wind_charged]
  18000: [trial_omen]
