"""The damage formula of the Rust core, against plain Python."""

import math
from collections.abc import Iterator

from benchmarks.measuring import Figure, per_call, ratio
from mobwright import _core

# A critical blow of a sharp sword, by a player of level 30 on an elite of level 25.
BLOW = (0.8, 1.6, False, 30.0, 28.0, 0.2, 0.0, 8.0, 0.0, True)
ELITE = (25.0, None, 1.0, math.inf, 1.0, 1.0)


def plain_hit(
    charge: float,
    speed: float,
    heavy: bool,
    skill_level: float,
    weapon_level: float,
    strength: float,
    weakness: float,
    sharpness_levels: float,
    slayer_level: float,
    critical: bool,
    level: float,
    scaled_health: float | None,
    health_multiplier: float,
    health_cap: float,
    damage_modifier: float,
    combat_multiplier: float,
) -> float:
    """`hit_damage` for a melee attack."""
    level = level if scaled_health is None else skill_level
    health = min(2.1875 * math.exp2(level / 5), health_cap)
    pace = 1.6 / speed if speed > 0 else 1.0
    lead = weapon_level - max(level, 1.0)
    gear = 0.5 * weapon_level / max(level, 1.0) if lead <= 0 else min(0.5 + lead * 0.025, 0.75)
    damage = health / 3 * (math.sqrt(pace) if heavy else pace)
    damage *= math.exp2((skill_level - level) / 7.5) * (0.5 + gear) * charge
    damage *= max(1 + strength - weakness, 0.0) * (1 + 0.025 * sharpness_levels)
    damage *= 1 + 0.025 * max(slayer_level - 5, 0.0)
    if scaled_health is not None:
        damage *= scaled_health / (health * health_multiplier)
    damage = math.floor(damage * damage_modifier * combat_multiplier * 100 + 0.5) / 100
    return damage * 1.5 if critical else damage


def figures() -> Iterator[Figure]:
    assert plain_hit(*BLOW, *ELITE) == _core.hit_damage(_core.MELEE, *BLOW, *ELITE, False)[1]
    plain = per_call(plain_hit, *BLOW, *ELITE)
    ours = per_call(_core.hit_damage, _core.MELEE, *BLOW, *ELITE, False)
    yield Figure("One hit's formula: times as fast as plain Python", ratio(plain, ours), at_least=5)
