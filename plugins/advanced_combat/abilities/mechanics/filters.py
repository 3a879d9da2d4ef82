"""The mechanics that filter the targets, or refuse a cast."""

import math
from collections.abc import Callable

from mobwright import Ability, Elite
from mobwright.plugins.advanced_combat.abilities import auras
from mobwright.plugins.advanced_combat.abilities.applications import Application
from mobwright.plugins.advanced_combat.abilities.auras import Kind
from mobwright.plugins.advanced_combat.abilities.conditions import (
    health_share,
    is_boss,
    is_large_or_boss,
    is_moving,
    is_wounded,
)
from mobwright.plugins.advanced_combat.abilities.targets import allies_in_sight, middle, off_the_ray

Select = Callable[[Application], str | None]

_LEAST_MINIMUM_RANGE = 8
_MINIMUM_RANGE_SHARE = 0.25
_LOW_HEALTH_SHARE = 0.35
_LEAST_BUFF_RADIUS = 8
_AIM_CONE_DEGREES = 45
_CORPSE_RANGE = 24
_CORPSE_MARGIN = 2.5


def minimum_range(ability: Ability) -> float:
    return max(_LEAST_MINIMUM_RANGE, ability.tuning.range * _MINIMUM_RANGE_SHARE)


def _only(keeps: Callable[[Elite], bool], application: Application) -> bool:
    """Returns whether any enemy is left."""
    application.enemies, application.narrowed = list(filter(keeps, application.enemies)), True
    return bool(application.enemies)


def _enemies_that(keeps: Callable[[Elite], bool]) -> Select:
    def select(application: Application) -> None:
        _only(keeps, application)

    return select


def _enemies_under(kind: Kind, reason: str) -> Select:
    def select(application: Application) -> str | None:
        left = _only(lambda enemy: bool(auras.on(enemy, kind, by=application.by)), application)
        return None if left else reason

    return select


def _while_in(kind: Kind, reason: str) -> Select:
    def select(application: Application) -> str | None:
        application.longest_ticks = auras.ticks_left(application.by, application.caster, kind)
        return None if application.longest_ticks else reason

    return select


def _far_enough(application: Application) -> str | None:
    aimed, least = bool(application.enemies), minimum_range(application.ability)
    left = _only(lambda enemy: application.caster.distance_to(enemy) >= least, application)
    return "the target is too close" if aimed and not left else None


def _at_a_corpse(application: Application) -> str | None:
    now = application.by.game.clock.tick
    corpses = (spot.location for spot in application.by.corpses if spot.until_tick > now)
    gaps = {corpse: off_the_ray(application.caster, corpse) for corpse in corpses}
    aimed = [
        c
        for c, (along, off) in gaps.items()
        if 0 < along <= _CORPSE_RANGE and off <= _CORPSE_MARGIN
    ]
    if not aimed:
        return "there is no corpse there"
    application.centre = min(aimed, key=lambda corpse: gaps[corpse][1])
    return None


def _recent_attackers(application: Application) -> str | None:
    victim = application.allies[0] if application.allies else application.caster
    attackers = application.by.records.attackers(victim)
    reach = max(application.tuning.range, application.tuning.radius)
    application.enemies = application.by.enemies_near(victim.location, reach)
    return None if _only(attackers.__contains__, application) else "there is no attacker to answer"


def _single_enemy(application: Application) -> None:
    _only(application.enemies[:1].__contains__, application)


def _low_health_allies(application: Application) -> str | None:
    application.allies = [
        each for each in application.allies if health_share(each) <= _LOW_HEALTH_SHARE
    ]
    return None if application.allies else "nobody there is close to death"


def _lowest_health_first(application: Application) -> None:
    kept = None if application.has("CHAINING_CAST") else application.tuning.count
    application.allies = sorted(application.allies, key=health_share)[:kept]


def _caster_only(application: Application) -> None:
    application.allies = [each for each in application.allies if each is application.caster]


def _party_around(application: Application) -> None:
    near = application.by.allies_near(
        application.centre, max(_LEAST_BUFF_RADIUS, application.tuning.radius)
    )
    application.allies = list(dict.fromkeys([*application.allies, *near]))


def _assisted_aim(application: Application) -> None:
    angles = {}
    for ally in allies_in_sight(application):
        along, off = off_the_ray(application.caster, middle(ally))
        angles[ally] = math.degrees(math.atan2(off, along))
    aimed = [ally for ally, angle in angles.items() if angle <= _AIM_CONE_DEGREES]
    application.allies = [min(aimed, key=angles.__getitem__, default=application.caster)]


def _another_ally(application: Application) -> str | None:
    alone = all(ally is application.caster for ally in application.allies)
    return "there is no ally to guard" if alone else None


SELECT: dict[str, Select] = {
    "REQUIRES_MOVEMENT": lambda application: (
        None if is_moving(application.caster) else "you must be moving"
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
