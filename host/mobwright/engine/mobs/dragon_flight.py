"""The ender dragon's round: it circles its spawn point, lands there, and takes off again."""

import math

from mobwright.engine.world.dragon import (
    CIRCLING,
    FLYING_PHASES,
    LANDED,
    LANDED_PHASES,
    LANDING_PHASES,
    set_phase,
)
from mobwright.model.world.entities import Mob
from mobwright.model.world.geometry import Location

_FLYING_TICKS = 400
_LANDED_TICKS = 200
_CIRCLE_RADIUS = 20
_CIRCLE_HEIGHT = 10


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
