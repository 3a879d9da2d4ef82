"""The conditions of passives' traits, and the tests that abilities make of players and elites."""

import math
from collections.abc import Callable, Mapping

import attrs

from mobwright import AttackKind, Box, Elite, Hit, Living, Player, Skill
from mobwright.plugins.advanced_combat.abilities import auras
from mobwright.plugins.advanced_combat.abilities.auras import Kind
from mobwright.plugins.advanced_combat.abilities.casters import Caster

# The tags of hits.
ABILITY = "ability"
AREA = "area"
TRAP = "trap"
BLAST = "blast"
MINION = "minion"

_WALKING_SPEED = 0.1
_BOSS_HEALTH_MULTIPLIER = 1.5
_LARGE_HEIGHT = 2.5
_LARGE_WIDTH = 1.4
_RECENT_HIT_TICKS = 60
_RECENT_KILL_TICKS = 120
_GROUP_HALF_SIZES = (7, 5, 7)
_CLOSE_RANGE = 6
_LONG_RANGE = 18


def health_share(living: Living) -> float:
    return living.health / living.max_health


def is_wounded(elite: Elite) -> bool:
    return health_share(elite) < 0.5


def is_moving(player: Player) -> bool:
    body = player.vehicle or player
    return player.sprinting or math.hypot(body.vx, body.vz) > _WALKING_SPEED


def is_boss(elite: Elite) -> bool:
    return not elite.natural or elite.boss.health_multiplier > _BOSS_HEALTH_MULTIPLIER


def is_large_or_boss(elite: Elite) -> bool:
    return elite.height >= _LARGE_HEIGHT or elite.width >= _LARGE_WIDTH or is_boss(elite)


def is_spell(hit: Hit) -> bool:
    cast = ABILITY in hit.tags and MINION not in hit.tags
    return cast or hit.skill in (Skill.STAVES, Skill.WANDS)


@attrs.frozen
class Situation:
    caster: Caster
    foe: Elite | None = None
    """The elite that they are hitting, or that is hitting them."""
    hit: Hit | None = None


Condition = Callable[[Situation], bool]


def _health_below(share: float) -> Condition:
    return lambda now: health_share(now.caster.player) < share


def _of_foe(holds: Callable[[Caster, Elite], bool]) -> Condition:
    return lambda now: now.foe is not None and holds(now.caster, now.foe)


def _of_hit(holds: Callable[[Hit], bool]) -> Condition:
    return lambda now: now.hit is not None and holds(now.hit)


def _was_hit(now: Situation) -> bool:
    return bool(now.caster.records.attackers(now.caster.player, _RECENT_HIT_TICKS))


def _is_controlled(caster: Caster, foe: Elite) -> bool:
    return bool(auras.on(foe, Kind.TAUNT, Kind.ROOT, Kind.FEAR, by=caster))


def _has_company(caster: Caster, foe: Elite) -> bool:
    near = caster.game.world.living_in(foe.world, Box.around(foe.location, *_GROUP_HALF_SIZES))
    return any(isinstance(other, Elite) and other is not foe for other in near)


CONDITIONS: Mapping[str, Condition] = {
    "ALWAYS": lambda now: True,
    "HEALTH_BELOW_75": _health_below(0.75),
    "HEALTH_BELOW_50": _health_below(0.5),
    "HEALTH_BELOW_25": _health_below(0.25),
    "MOVING": lambda now: is_moving(now.caster.player),
    "STANDING": lambda now: not is_moving(now.caster.player),
    "DRAWING_RANGED_WEAPON": lambda now: now.caster.player.drawing,
    "RECENTLY_HIT": _was_hit,
    "NOT_RECENTLY_HIT": lambda now: not _was_hit(now),
    "RECENT_ELITE_KILL": lambda now: now.caster.records.has_killed(
        now.caster.player, _RECENT_KILL_TICKS
    ),
    "WARD_BROKEN": lambda now: bool(auras.on(now.caster.player, Kind.WARD_BROKEN)),
    "GROUPED": lambda now: len(now.caster.party()) > 1,
    "SOLO": lambda now: len(now.caster.party()) == 1,
    "TARGET_WOUNDED": _of_foe(lambda _, foe: is_wounded(foe)),
    "TARGET_HEALTHY": _of_foe(lambda _, foe: not is_wounded(foe)),
    "TARGET_BOSS": _of_foe(lambda _, foe: is_boss(foe)),
    "TARGET_ORDINARY": _of_foe(lambda _, foe: not is_boss(foe)),
    "TARGET_CONTROLLED": _of_foe(_is_controlled),
    "TARGET_UNCONTROLLED": _of_foe(lambda caster, foe: not _is_controlled(caster, foe)),
    "TARGET_GROUPED": _of_foe(_has_company),
    "TARGET_ISOLATED": _of_foe(lambda caster, foe: not _has_company(caster, foe)),
    "CLOSE_RANGE": _of_foe(lambda caster, foe: caster.player.distance_to(foe) <= _CLOSE_RANGE),
    "LONG_RANGE": _of_foe(lambda caster, foe: caster.player.distance_to(foe) >= _LONG_RANGE),
    "CRITICAL_HIT": _of_hit(lambda hit: hit.critical),
    "RANGED_ATTACK": _of_hit(lambda hit: hit.attack is AttackKind.PROJECTILE),
    "SPELL_DAMAGE": _of_hit(is_spell),
    "AREA_CLASS_ABILITY_DAMAGE": _of_hit(lambda hit: AREA in hit.tags),
    "TRAP_CLASS_ABILITY_DAMAGE": _of_hit(lambda hit: TRAP in hit.tags),
    "BLAST_CLASS_ABILITY_DAMAGE": _of_hit(lambda hit: BLAST in hit.tags),
}
