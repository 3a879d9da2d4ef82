# `Theme` in deliveries/minions.py explains the keys.

UNDEAD: {health: 24, bodies: [ZOMBIE, SKELETON, HUSK]}
ANIMAL: {health: 20, bodies: [WOLF, FOX, POLAR_BEAR]}
NETHER: {health: 30, bodies: [PIGLIN_BRUTE, HOGLIN, BLAZE], gate: true}
SPIRIT: {health: 18, bodies: [VEX], supports: true}
