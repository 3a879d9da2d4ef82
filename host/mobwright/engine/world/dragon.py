"""The ender dragon's phases, by Bukkit's names: it circles, lands, and takes off again."""

import math

from mobwright.model.world.entities import Mob
from mobwright.model.world.geometry import Location
from mobwright.model.world.statuses import OF_THIS_BODY, Modifier, Stat, Status

CIRCLING = "CIRCLING"
DYING_TICKS = 200
DYING = Status(
    "DYING",
    None,
    modifiers=(Modifier(Stat.INVULNERABILITY, set_to=1), Modifier(Stat.AI, set_to=0)),
    shown=False,
    detail=OF_THIS_BODY,
)
LANDED = "SEARCH_FOR_BREATH_ATTACK_TARGET"
LANDED_PHASES = (LANDED, "BREATH_ATTACK", "ROAR_BEFORE_ATTACK")
LANDING_PHASES = ("LAND_ON_PORTAL", "FLY_TO_PORTAL")
FLYING_PHASES = (CIRCLING, "HOVER", "STRAFING", "LEAVE_PORTAL", "CHARGE_PLAYER", "DYING")
_FLYING_TICKS = 400
_LANDED_TICKS = 200
_CIRCLE_RADIUS = 20
_CIRCLE_HEIGHT = 10


def set_phase(mob: Mob, phase: str, tick: int) -> None:
    known = phase in LANDED_PHASES + LANDING_PHASES + FLYING_PHASES
    if mob.dragon_phase and known and not is_dying(mob):
        mob.dragon_phase, mob.dragon_phase_tick = phase, tick


def is_dying(mob: Mob) -> bool:
    return DYING.name in mob.statuses


def has_landed(mob: Mob) -> bool:
    return mob.dragon_phase in LANDED_PHASES


def next_goal(mob: Mob, tick: int, ground_y: float) -> Location:
    centre, ticks = mob.home.shifted(y=ground_y - mob.home.y), tick - mob.dragon_phase_tick
    if mob.dragon_phase in LANDING_PHASES:
        if mob.location.distance_to(centre) < 1 or ticks >= _LANDED_TICKS:
            set_phase(mob, LANDED, tick)
    elif mob.dragon_phase in LANDED_PHASES:
        if ticks >= _LANDED_TICKS:
            set_phase(mob, CIRCLING, tick)
    elif ticks >= _FLYING_TICKS:
        set_phase(mob, LANDING_PHASES[0], tick)
    if mob.dragon_phase not in FLYING_PHASES:
        return centre
    angle = math.atan2(mob.z - centre.z, mob.x - centre.x) + mob.species.fly / _CIRCLE_RADIUS
    x, z = math.cos(angle) * _CIRCLE_RADIUS, math.sin(angle) * _CIRCLE_RADIUS
    return centre.shifted(x, _CIRCLE_HEIGHT, z)
