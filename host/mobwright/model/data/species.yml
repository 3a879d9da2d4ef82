# Every mob type of Java Edition 1.21.11 on Normal difficulty, by Bukkit name. species.py explains
# the keys. Sizes and `monster` are from minecraft-data 3.119.0 (MIT); other figures are the game's
# default attributes and tags. The keys from `style` on approximate each mob's AI: the game's own
# figures where it has one, else an estimate. Slimes are shown at size 4.

# Types with an attack
BEE: {width: 0.7, height: 0.6, eye: 0.3, health: 10, speed: 0.3, follow: 16, damage: 2, style: melee, interval: 20, range: 0.83, fly: 0.2, on_hit: [POISON, 0, 200], temper: forced, traits: [stings_once], flags: [arthropod, no_fall]}
BLAZE: {width: 0.6, height: 1.8, eye: 1.53, health: 20, speed: 0.23, follow: 48, damage: 6, style: shot, interval: 166, range: 16, projectile: SMALL_FIREBALL, windup: 60, volley: [3, 6], shot_speed: 0.1, gait: hover, snowball_damage: 3, traits: [brawls], flags: [monster, fire_immune, no_fall]}
BOGGED: {width: 0.6, height: 1.99, eye: 1.74, health: 16, speed: 0.25, follow: 16, damage: 2, style: bow, interval: 90, range: 15, unarmed: melee, chase: 1.2, on_shot: [POISON, 0, 100], gait: strafe, hunts: [IRON_GOLEM], traits: [sinks], flags: [monster, undead, armed]}
BREEZE: {width: 0.6, height: 1.77, eye: 1.35, health: 30, speed: 0.63, follow: 24, damage: 3, style: shot, interval: 40, range: 16, chase: 0.6, projectile: BREEZE_WIND_CHARGE, shot_speed: 0.7, guard: always, unplayed: [jump, gust], flags: [monster, no_fall]}
CAVE_SPIDER: {width: 0.7, height: 0.5, eye: 0.45, health: 12, speed: 0.3, follow: 16, damage: 2, style: melee, interval: 20, range: 0.83, on_hit: [POISON, 0, 140], gait: leap, hunts: [IRON_GOLEM], traits: [climbs], flags: [monster, arthropod]}
CREAKING: {width: 0.9, height: 2.7, eye: 2.3, health: 1, speed: 0.4, follow: 32, damage: 3, style: melee, interval: 40, range: 0.83, unplayed: [freeze], flags: [monster]}
CREEPER: {width: 0.6, height: 1.7, eye: 1.45, health: 20, speed: 0.25, follow: 16, damage: 2, style: explode, interval: 30, range: 3, flags: [monster]}
DROWNED: {width: 0.6, height: 1.95, eye: 1.74, health: 20, speed: 0.23, step: 1, follow: 35, damage: 3, style: trident, interval: 40, range: 10, unarmed: melee, projectile: TRIDENT, hunts: [IRON_GOLEM], traits: [swims], flags: [monster, undead]}
ELDER_GUARDIAN: {width: 2, height: 2, eye: 1, health: 80, speed: 0.3, follow: 16, damage: 8, style: beam, interval: 70, range: 15, chase: 0.4, windup: 60, gait: flop, spell: fatigue, traits: [spikes, swims], flags: [monster, aquatic]}
ENDER_DRAGON: {width: 16, height: 8, eye: 6.8, health: 200, speed: 0.7, follow: 16, damage: 10, style: shot, interval: 200, range: 64, fly: 0.6, kb_resist: 1, windup: 100, projectile: DRAGON_FIREBALL, shot_speed: 0.1, kb_attack: 2, toss: 0.2, guard: landed, traits: [phases, brawls, hits_all], flags: [fire_immune]}
ENDERMAN: {width: 0.6, height: 2.9, eye: 2.55, health: 40, speed: 0.3, step: 1, follow: 64, damage: 7, style: melee, interval: 20, range: 0.83, chase: 1.5, temper: neutral, guard: dodges, traits: [hates_stares, teleports], flags: [monster]}
ENDERMITE: {width: 0.4, height: 0.3, eye: 0.13, health: 8, speed: 0.25, follow: 16, damage: 2, style: melee, interval: 20, range: 0.83, flags: [monster, arthropod]}
EVOKER: {width: 0.6, height: 1.95, eye: 1.66, health: 24, speed: 0.5, follow: 12, damage: 2, style: fangs, interval: 100, range: 12, chase: 0.6, gait: flee, spell: vexes, hunts: [IRON_GOLEM], flags: [monster]}
GHAST: {width: 4, height: 4, eye: 2.6, health: 10, speed: 0.7, follow: 100, damage: 0, style: shot, interval: 60, range: 64, projectile: FIREBALL, fly: 0.1, shot_speed: 0.1, sight_height: 4, flags: [fire_immune, no_fall]}
GOAT: {width: 0.9, height: 1.3, eye: 1.1, health: 10, speed: 0.2, follow: 16, damage: 2, style: ram, interval: 100, range: 16, jitter: 200, kb_attack: 3}
GUARDIAN: {width: 0.85, height: 0.85, eye: 0.42, health: 30, speed: 0.5, follow: 16, damage: 6, style: beam, interval: 90, range: 15, chase: 0.4, windup: 80, gait: flop, traits: [spikes, swims], flags: [monster, aquatic]}
HOGLIN: {width: 1.4, height: 1.4, eye: 1.19, health: 40, speed: 0.3, follow: 16, damage: 6, style: melee, interval: 40, range: 0.83, kb_resist: 0.6, kb_attack: 1, toss: 0.25}
HUSK: {width: 0.6, height: 1.95, eye: 1.74, health: 20, speed: 0.23, follow: 35, damage: 3, style: melee, interval: 20, range: 0.83, hunts: [IRON_GOLEM], traits: [sinks], flags: [monster, undead]}
ILLUSIONER: {width: 0.6, height: 1.95, eye: 1.66, health: 32, speed: 0.5, follow: 18, damage: 2, style: bow, interval: 40, range: 15, unarmed: none, chase: 0.5, gait: strafe, spell: illusion, hunts: [IRON_GOLEM], flags: [monster, armed]}
IRON_GOLEM: {width: 1.4, height: 2.7, eye: 2.29, health: 100, speed: 0.25, step: 1, follow: 16, damage: 15, style: melee, interval: 20, range: 0.83, kb_resist: 1, temper: forced, toss: 0.4, hunts: [monster, GHAST, HOGLIN, MAGMA_CUBE, PHANTOM, SHULKER, SLIME], traits: [sinks], flags: [no_fall]}
LLAMA: {width: 0.9, height: 1.87, eye: 1.78, health: 22, speed: 0.175, step: 1, follow: 16, damage: 0, style: shot, interval: 40, range: 10, chase: 1.25, windup: 40, projectile: LLAMA_SPIT, shot_speed: 1.5, temper: forced}
MAGMA_CUBE: {width: 2.08, height: 2.08, eye: 1.3, health: 16, speed: 0.6, follow: 16, damage: 6, style: melee, interval: 20, range: 0.83, chase: 0.5, gait: hop, hop_pause: [13, 40], hunts: [IRON_GOLEM], traits: [hits_all, splits], flags: [fire_immune, no_fall]}
PARCHED: {width: 0.6, height: 1.99, eye: 1.74, health: 16, speed: 0.25, follow: 16, damage: 2, style: bow, interval: 90, range: 15, unarmed: melee, chase: 1.2, on_shot: [WEAKNESS, 0, 600], gait: strafe, hunts: [IRON_GOLEM], traits: [sinks], flags: [monster, undead, armed]}
PHANTOM: {width: 0.9, height: 0.5, eye: 0.17, health: 20, speed: 0.7, follow: 16, damage: 6, style: melee, interval: 160, range: 0.83, fly: 0.4, jitter: 80, gait: swoop, flags: [undead, no_fall]}
PIGLIN: {width: 0.6, height: 1.95, eye: 1.79, health: 16, speed: 0.35, follow: 16, damage: 5, style: crossbow, interval: 55, range: 8, unarmed: melee, traits: [spares_gold], flags: [monster]}
PIGLIN_BRUTE: {width: 0.6, height: 1.95, eye: 1.79, health: 50, speed: 0.35, follow: 12, damage: 7, style: melee, interval: 20, range: 0.83, flags: [monster]}
PILLAGER: {width: 0.6, height: 1.95, eye: 1.66, health: 24, speed: 0.35, follow: 32, damage: 5, style: crossbow, interval: 55, range: 8, unarmed: none, hunts: [IRON_GOLEM], flags: [monster, armed]}
POLAR_BEAR: {width: 1.4, height: 1.4, eye: 1.19, health: 30, speed: 0.25, follow: 20, damage: 6, style: melee, interval: 20, range: 0.83, chase: 1.25, temper: forced}
RABBIT: {width: 0.4, height: 0.5, eye: 0.42, health: 3, speed: 0.3, follow: 16, damage: 8, style: melee, interval: 20, range: 0.83, chase: 1.4, gait: hop, hop_pause: [1, 3]}
RAVAGER: {width: 1.95, height: 2.2, eye: 1.87, health: 100, speed: 0.3, step: 1, follow: 32, damage: 12, style: melee, interval: 20, range: 0.83, kb_resist: 0.75, kb_attack: 1.5, hunts: [IRON_GOLEM], traits: [roars], flags: [monster]}
SHULKER: {width: 1, height: 1, eye: 0.5, health: 30, speed: 0.7, follow: 16, damage: 0, style: shot, interval: 20, range: 16, chase: 0, kb_resist: 1, jitter: 90, projectile: SHULKER_BULLET, shot_speed: 0.25, guard: closed, traits: [bolts], flags: [fire_immune, no_fall]}
SILVERFISH: {width: 0.4, height: 0.3, eye: 0.13, health: 8, speed: 0.25, follow: 16, damage: 1, style: melee, interval: 20, range: 0.83, flags: [monster, arthropod]}
SKELETON: {width: 0.6, height: 1.99, eye: 1.74, health: 20, speed: 0.25, follow: 16, damage: 2, style: bow, interval: 60, range: 15, unarmed: melee, chase: 1.2, gait: strafe, hunts: [IRON_GOLEM], traits: [sinks], flags: [monster, undead, armed]}
SLIME: {width: 2.08, height: 2.08, eye: 1.3, health: 16, speed: 0.6, follow: 16, damage: 4, style: melee, interval: 20, range: 0.83, chase: 0.5, gait: hop, hop_pause: [3, 10], hunts: [IRON_GOLEM], traits: [hits_all, splits]}
SPIDER: {width: 1.4, height: 0.9, eye: 0.65, health: 16, speed: 0.3, follow: 16, damage: 2, style: melee, interval: 20, range: 0.83, gait: leap, hunts: [IRON_GOLEM], traits: [climbs], flags: [monster, arthropod]}
STRAY: {width: 0.6, height: 1.99, eye: 1.74, health: 20, speed: 0.25, follow: 16, damage: 2, style: bow, interval: 60, range: 15, unarmed: melee, chase: 1.2, on_shot: [SLOWNESS, 0, 600], gait: strafe, hunts: [IRON_GOLEM], traits: [sinks], flags: [monster, undead, armed]}
TRADER_LLAMA: {width: 0.9, height: 1.87, eye: 1.78, health: 22, speed: 0.175, follow: 16, damage: 0, style: shot, interval: 40, range: 10, chase: 1.25, windup: 40, projectile: LLAMA_SPIT, shot_speed: 1.5, temper: neutral}
VEX: {width: 0.4, height: 0.8, eye: 0.52, health: 14, speed: 0.7, follow: 16, damage: 4, style: melee, interval: 40, range: 0.83, fly: 0.3, traits: [phases], flags: [monster, fire_immune]}
VINDICATOR: {width: 0.6, height: 1.95, eye: 1.66, health: 24, speed: 0.35, follow: 12, damage: 5, style: melee, interval: 20, range: 0.83, hunts: [IRON_GOLEM], traits: [breaks_shields], flags: [monster]}
WARDEN: {width: 0.9, height: 2.9, eye: 2.47, health: 500, speed: 0.3, follow: 24, damage: 30, style: melee, interval: 18, range: 0.83, chase: 1.2, kb_resist: 1, kb_attack: 1.5, traits: [breaks_shields], unplayed: [sonic_boom], flags: [monster, fire_immune]}
WITCH: {width: 0.6, height: 1.95, eye: 1.62, health: 26, speed: 0.25, follow: 16, damage: 2, style: potion, interval: 60, range: 10, windup: 60, magic_taken: 0.15, spell: drink, flags: [monster]}
WITHER: {width: 0.9, height: 3.5, eye: 2.98, health: 300, speed: 0.6, follow: 40, damage: 2, style: shot, interval: 40, range: 20, projectile: WITHER_SKULL, fly: 0.25, shot_speed: 0.1, guard: wounded, unplayed: [side_heads], flags: [monster, undead, fire_immune, no_fall]}
WITHER_SKELETON: {width: 0.7, height: 2.4, eye: 2.1, health: 20, speed: 0.25, follow: 16, damage: 4, style: bow, interval: 60, range: 15, unarmed: melee, chase: 1.2, on_hit: [WITHER, 0, 200], gait: strafe, hunts: [IRON_GOLEM], traits: [sinks, burning_shots], flags: [monster, undead, fire_immune]}
WOLF: {width: 0.6, height: 0.85, eye: 0.68, health: 8, speed: 0.3, follow: 16, damage: 4, style: melee, interval: 20, range: 0.83, temper: forced, gait: leap, hunts: [BOGGED, PARCHED, SKELETON, STRAY, WITHER_SKELETON]}
ZOGLIN: {width: 1.4, height: 1.4, eye: 1.19, health: 40, speed: 0.3, follow: 16, damage: 6, style: melee, interval: 40, range: 0.83, kb_resist: 0.6, kb_attack: 1, toss: 0.25, flags: [monster, undead, fire_immune]}
ZOMBIE: {width: 0.6, height: 1.95, eye: 1.74, health: 20, speed: 0.23, follow: 35, damage: 3, style: melee, interval: 20, range: 0.83, hunts: [IRON_GOLEM], traits: [sinks], flags: [monster, undead]}
ZOMBIE_VILLAGER: {width: 0.6, height: 1.95, eye: 1.74, health: 20, speed: 0.23, follow: 35, damage: 3, style: melee, interval: 20, range: 0.83, hunts: [IRON_GOLEM], traits: [sinks], flags: [monster, undead]}
ZOMBIFIED_PIGLIN: {width: 0.6, height: 1.95, eye: 1.79, health: 20, speed: 0.23, follow: 35, damage: 5, style: melee, interval: 20, range: 0.83, chase: 1.2, temper: neutral, traits: [sinks, rallies], flags: [monster, undead, fire_immune]}

# Types that attack no player by themselves
ALLAY: {width: 0.35, height: 0.6, eye: 0.36, health: 20, speed: 0.1, follow: 16, damage: 2, style: none, fly: 0.2, flags: [no_fall]}
ARMADILLO: {width: 0.7, height: 0.65, eye: 0.26, health: 12, speed: 0.14, follow: 16, damage: 0, style: none}
ARMOR_STAND: {width: 0.5, height: 1.98, eye: 1.78, health: 20, speed: 0.7, follow: 0, damage: 0, style: none, chase: 0}
AXOLOTL: {width: 0.75, height: 0.42, eye: 0.28, health: 14, speed: 1, follow: 16, damage: 2, style: none, chase: 0.25, flags: [aquatic]}
BAT: {width: 0.5, height: 0.9, eye: 0.45, health: 6, speed: 0.7, follow: 16, damage: 0, style: none, fly: 0.2, flags: [no_fall]}
CAMEL: {width: 1.7, height: 2.38, eye: 2.27, health: 32, speed: 0.09, step: 1.5, follow: 16, damage: 0, style: none}
CAMEL_HUSK: {width: 1.7, height: 2.38, eye: 2.27, health: 32, speed: 0.09, follow: 16, damage: 0, style: none, flags: [undead]}
CAT: {width: 0.6, height: 0.7, eye: 0.35, health: 10, speed: 0.3, follow: 16, damage: 3, style: none, flags: [no_fall]}
CHICKEN: {width: 0.4, height: 0.7, eye: 0.64, health: 4, speed: 0.25, follow: 16, damage: 0, style: none, flags: [no_fall]}
COD: {width: 0.5, height: 0.3, eye: 0.2, health: 3, speed: 0.7, follow: 16, damage: 0, style: none, chase: 0.25, flags: [aquatic]}
COPPER_GOLEM: {width: 0.49, height: 0.98, eye: 0.81, health: 12, speed: 0.2, follow: 16, damage: 0, style: none, flags: [no_fall]}
COW: {width: 0.9, height: 1.4, eye: 1.3, health: 10, speed: 0.2, follow: 16, damage: 0, style: none}
DOLPHIN: {width: 0.9, height: 0.6, eye: 0.3, health: 10, speed: 1.2, follow: 16, damage: 3, style: none, chase: 0.25, flags: [aquatic]}
DONKEY: {width: 1.4, height: 1.5, eye: 1.43, health: 22, speed: 0.175, step: 1, follow: 16, damage: 0, style: none}
FOX: {width: 0.6, height: 0.7, eye: 0.4, health: 10, speed: 0.3, follow: 32, damage: 2, style: none}
FROG: {width: 0.5, height: 0.5, eye: 0.42, health: 10, speed: 1, follow: 16, damage: 10, style: none, chase: 0.25}
GIANT: {width: 3.6, height: 12, eye: 10.44, health: 100, speed: 0.5, follow: 16, damage: 50, style: none, chase: 0.5, flags: [monster]}
GLOW_SQUID: {width: 0.8, height: 0.8, eye: 0.4, health: 10, speed: 0.7, follow: 16, damage: 0, style: none, chase: 0.25, flags: [aquatic]}
HAPPY_GHAST: {width: 4, height: 4, eye: 2.6, health: 20, speed: 0.05, follow: 16, damage: 0, style: none, fly: 0.1, flags: [no_fall]}
HORSE: {width: 1.4, height: 1.6, eye: 1.52, health: 22, speed: 0.225, step: 1, follow: 16, damage: 0, style: none}
MOOSHROOM: {width: 0.9, height: 1.4, eye: 1.3, health: 10, speed: 0.2, follow: 16, damage: 0, style: none}
MULE: {width: 1.4, height: 1.6, eye: 1.52, health: 22, speed: 0.175, step: 1, follow: 16, damage: 0, style: none}
NAUTILUS: {width: 0.88, height: 0.95, eye: 0.28, health: 15, speed: 1, follow: 16, damage: 3, style: none, chase: 0.25, kb_resist: 0.3, flags: [aquatic]}
OCELOT: {width: 0.6, height: 0.7, eye: 0.59, health: 10, speed: 0.3, follow: 16, damage: 3, style: none, flags: [no_fall]}
PANDA: {width: 1.3, height: 1.25, eye: 1.06, health: 20, speed: 0.15, follow: 16, damage: 6, style: none}
PARROT: {width: 0.5, height: 0.9, eye: 0.54, health: 6, speed: 0.2, follow: 16, damage: 3, style: none, fly: 0.2, flags: [no_fall]}
PIG: {width: 0.9, height: 0.9, eye: 0.77, health: 10, speed: 0.25, follow: 16, damage: 0, style: none}
PUFFERFISH: {width: 0.7, height: 0.7, eye: 0.46, health: 3, speed: 0.7, follow: 16, damage: 0, style: none, chase: 0.25, flags: [aquatic]}
SALMON: {width: 0.7, height: 0.4, eye: 0.26, health: 3, speed: 0.7, follow: 16, damage: 0, style: none, chase: 0.25, flags: [aquatic]}
SHEEP: {width: 0.9, height: 1.3, eye: 1.24, health: 8, speed: 0.23, follow: 16, damage: 0, style: none}
SKELETON_HORSE: {width: 1.4, height: 1.6, eye: 1.52, health: 15, speed: 0.2, step: 1, follow: 16, damage: 0, style: none, flags: [undead]}
SNIFFER: {width: 1.9, height: 1.75, eye: 1.05, health: 14, speed: 0.1, follow: 16, damage: 0, style: none}
SNOW_GOLEM: {width: 0.7, height: 1.9, eye: 1.7, health: 4, speed: 0.2, follow: 16, damage: 0, style: none, flags: [no_fall]}
SQUID: {width: 0.8, height: 0.8, eye: 0.4, health: 10, speed: 0.7, follow: 16, damage: 0, style: none, chase: 0.25, flags: [aquatic]}
STRIDER: {width: 0.9, height: 1.7, eye: 1.45, health: 20, speed: 0.175, follow: 16, damage: 0, style: none, flags: [fire_immune]}
TADPOLE: {width: 0.4, height: 0.3, eye: 0.2, health: 6, speed: 1, follow: 16, damage: 0, style: none, chase: 0.25, flags: [aquatic]}
TROPICAL_FISH: {width: 0.5, height: 0.4, eye: 0.26, health: 3, speed: 0.7, follow: 16, damage: 0, style: none, chase: 0.25, flags: [aquatic]}
TURTLE: {width: 1.2, height: 0.4, eye: 0.34, health: 30, speed: 0.25, follow: 16, damage: 0, style: none, flags: [aquatic]}
VILLAGER: {width: 0.6, height: 1.95, eye: 1.62, health: 20, speed: 0.5, follow: 16, damage: 0, style: none, chase: 0.5}
WANDERING_TRADER: {width: 0.6, height: 1.95, eye: 1.62, health: 20, speed: 0.7, follow: 16, damage: 0, style: none, chase: 0.5}
ZOMBIE_HORSE: {width: 1.4, height: 1.6, eye: 1.52, health: 25, speed: 0.225, step: 1, follow: 16, damage: 0, style: none, flags: [undead]}
ZOMBIE_NAUTILUS: {width: 0.88, height: 0.95, eye: 0.28, health: 15, speed: 1.1, follow: 16, damage: 3, style: none, chase: 0.25, kb_resist: 0.3, flags: [undead, aquatic]}
