"""The mechanics that choose among the targets, or stand in the way of a cast."""

import math
from collections.abc import Callable

from mobwright import Ability, Elite
from mobwright.plugins.advanced_combat.abilities import auras
from mobwright.plugins.advanced_combat.abilities.applications import Landing
from mobwright.plugins.advanced_combat.abilities.auras import Kind
from mobwright.plugins.advanced_combat.abilities.conditions import (
    health_share,
    is_boss,
    is_large_or_boss,
    is_moving,
    is_wounded,
)
from mobwright.plugins.advanced_combat.abilities.targets import allies_in_sight, middle, off_the_ray

Select = Callable[[Landing], str | None]

_LEAST_MINIMUM_RANGE = 8
_MINIMUM_RANGE_SHARE = 0.25
_LOW_HEALTH_SHARE = 0.35
_LEAST_BUFF_RADIUS = 8
_AIM_CONE_DEGREES = 45
_CORPSE_RANGE = 24
_CORPSE_MARGIN = 2.5


def minimum_range(ability: Ability) -> float:
    return max(_LEAST_MINIMUM_RANGE, ability.tuning.range * _MINIMUM_RANGE_SHARE)


def _only(keeps: Callable[[Elite], bool], landing: Landing) -> bool:
    """Returns whether any enemy is left."""
    landing.enemies, landing.narrowed = list(filter(keeps, landing.enemies)), True
    return bool(landing.enemies)


def _enemies_that(keeps: Callable[[Elite], bool]) -> Select:
    def select(landing: Landing) -> None:
        _only(keeps, landing)

    return select


def _enemies_under(kind: Kind, reason: str) -> Select:
    def select(landing: Landing) -> str | None:
        left = _only(lambda enemy: bool(auras.on(enemy, kind, by=landing.by)), landing)
        return None if left else reason

    return select


def _while_in(kind: Kind, reason: str) -> Select:
    def select(landing: Landing) -> str | None:
        landing.longest_ticks = auras.ticks_left(landing.by, landing.caster, kind)
        return None if landing.longest_ticks else reason

    return select


def _far_enough(landing: Landing) -> str | None:
    aimed, least = bool(landing.enemies), minimum_range(landing.ability)
    left = _only(lambda enemy: landing.caster.distance_to(enemy) >= least, landing)
    return "the target is too close" if aimed and not left else None


def _at_a_corpse(landing: Landing) -> str | None:
    now = landing.by.game.clock.tick
    corpses = (spot.location for spot in landing.by.corpses if spot.until_tick > now)
    gaps = {corpse: off_the_ray(landing.caster, corpse) for corpse in corpses}
    aimed = [
        c
        for c, (along, off) in gaps.items()
        if 0 < along <= _CORPSE_RANGE and off <= _CORPSE_MARGIN
    ]
    if not aimed:
        return "there is no corpse there"
    landing.centre = min(aimed, key=lambda corpse: gaps[corpse][1])
    return None


def _recent_attackers(landing: Landing) -> str | None:
    victim = landing.allies[0] if landing.allies else landing.caster
    attackers = landing.by.records.attackers(victim)
    reach = max(landing.tuning.range, landing.tuning.radius)
    landing.enemies = landing.by.enemies_near(victim.location, reach)
    return None if _only(attackers.__contains__, landing) else "there is no attacker to answer"


def _single_enemy(landing: Landing) -> None:
    _only(landing.enemies[:1].__contains__, landing)


def _low_health_allies(landing: Landing) -> str | None:
    landing.allies = [each for each in landing.allies if health_share(each) <= _LOW_HEALTH_SHARE]
    return None if landing.allies else "nobody there is close to death"


def _lowest_health_first(landing: Landing) -> None:
    kept = None if landing.has("CHAINING_CAST") else landing.tuning.count
    landing.allies = sorted(landing.allies, key=health_share)[:kept]


def _caster_only(landing: Landing) -> None:
    landing.allies = [each for each in landing.allies if each is landing.caster]


def _party_around(landing: Landing) -> None:
    near = landing.by.allies_near(landing.centre, max(_LEAST_BUFF_RADIUS, landing.tuning.radius))
    landing.allies = list(dict.fromkeys([*landing.allies, *near]))


def _assisted_aim(landing: Landing) -> None:
    angles = {}
    for ally in allies_in_sight(landing):
        along, off = off_the_ray(landing.caster, middle(ally))
        angles[ally] = math.degrees(math.atan2(off, along))
    aimed = [ally for ally, angle in angles.items() if angle <= _AIM_CONE_DEGREES]
    landing.allies = [min(aimed, key=angles.__getitem__, default=landing.caster)]


def _another_ally(landing: Landing) -> str | None:
    alone = all(ally is landing.caster for ally in landing.allies)
    return "there is no ally to guard" if alone else None


SELECT: dict[str, Select] = {
    "REQUIRES_MOVEMENT": lambda landing: (
        None if is_moving(landing.caster) else "you must be moving"
    ),
    "MINIMUM_RANGE": _far_enough,
    "REQUIRES_ACTIVE_FIELD": _while_in(Kind.FIELD, "you have no field up"),
    "REQUIRES_WIND_UP": _while_in(Kind.WIND_UP, "you are not winding up"),
    "REQUIRES_CORPSE": _at_a_corpse,
    "REQUIRES_DEFENSE_BREAK": _enemies_under(
        Kind.DEFENSE_BREAK, "you have broken no defence there"
    ),
    "TAUNTED_TARGETS_ONLY": _enemies_under(Kind.TAUNT, "you have taunted nothing there"),
    "RECENT_ATTACKERS": _recent_attackers,
    "WOUNDED_TARGETS_ONLY": _enemies_that(is_wounded),
    "BOSS_ONLY": _enemies_that(is_boss),
    "LARGE_OR_BOSS_ONLY": _enemies_that(is_large_or_boss),
    "SINGLE_ENEMY": _single_enemy,
    "LOW_HEALTH_ALLY_ONLY": _low_health_allies,
    "LOWEST_HEALTH_FIRST": _lowest_health_first,
    "CASTER_ONLY_FIELD": _caster_only,
    "CASTER_ONLY_SUPPORT": _caster_only,
    "PARTY_BUFF": _party_around,
    "ASSISTED_ALLY_TARGETING": _assisted_aim,
    "DAMAGE_REDIRECT": _another_ally,
    "MULTI_ALLY_REDIRECT": _another_ally,
}
