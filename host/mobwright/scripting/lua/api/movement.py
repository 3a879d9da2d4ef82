"""Pushing, turning and steering mobs and players."""

from mobwright.model.world.entities import Living
from mobwright.model.world.geometry import Location, Vec
from mobwright.scripting.actions import changes
from mobwright.scripting.lua.api.living import living
from mobwright.scripting.lua.calls import Call


@living.action
def apply_push_vector(
    call: Call, entity: Living, velocity: Vec, additive: bool = False, delay: int = 1
) -> None:
    """Sets its velocity after `delay`, or adds to it. The push comes even if the power ends."""
    changes.push_later(call.instance, lambda: [entity], velocity, additive=additive, ticks=delay)


@living.action
def push_relative_to(
    call: Call,
    entity: Living,
    source: Location,
    strength: float = 1,
    x: float = 0,
    y: float = 0,
    z: float = 0,
) -> None:
    """Sets its velocity now: `strength` away from `source`, plus x, y and z."""
    away = (entity.location - source).unit()
    call.game.bodies.set_velocity(entity, away * strength + Vec(x, y, z))


@living.action
def face_direction_or_location(call: Call, entity: Living, target: Location | Vec) -> None:
    """Turns it toward an entity or a table with a `world`. Any other table is a direction."""
    if isinstance(target, Vec):
        call.game.bodies.face(entity, target)
    elif target.world == entity.world:
        call.game.bodies.face(entity, target - entity.location)


@living.action
def navigate_to_location(
    call: Call,
    entity: Living,
    goal: Location,
    speed: float = 1,
    force: bool = False,
    timeout: int = 0,
) -> None:
    """Has an elite walk there, for `timeout` ticks or else 100. With `force` it then teleports."""
    changes.navigate(call.instance, entity, goal, speed, timeout, force=force)
