"""An enderman's teleports."""

from typing import TYPE_CHECKING

from mobwright.engine import footing, routes
from mobwright.model.world.causes import Cause
from mobwright.model.world.entities import Mob

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_ESCAPE_BLOCKS = 32
_PURSUIT_BLOCKS, _PURSUIT_SCATTER_BLOCKS, _PURSUIT_INTERVAL_TICKS = 16, 4, 30


def escape(engine: "Engine", mob: Mob) -> None:
    footing.teleport_near(engine, mob, mob.location, _ESCAPE_BLOCKS)


def roam(engine: "Engine", mob: Mob) -> None:
    """Out of water, which hurts it, or towards a target that has been far off for a while."""
    routine, target, now = mob.routine, mob.target, engine.clock.tick
    if engine.blocks.material(mob.location) == "WATER":
        if routes.damage(engine, None, mob, 1, Cause.DROWNING) and mob.alive:
            escape(engine, mob)
    elif not (target and mob.ai and mob.aware and mob.distance_to(target) > _PURSUIT_BLOCKS):
        routine.next_move_tick = now + _PURSUIT_INTERVAL_TICKS
    elif now >= routine.next_move_tick and target.world == mob.world:
        routine.next_move_tick = now + _PURSUIT_INTERVAL_TICKS
        stride = (target.location - mob.location).unit() * _PURSUIT_BLOCKS
        footing.teleport_near(engine, mob, mob.location + stride, _PURSUIT_SCATTER_BLOCKS)
