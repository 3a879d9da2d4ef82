"""Spawning bosses, mobs, projectiles and fireworks for a power."""

from collections.abc import Callable, Sequence

import attrs

from mobwright.model.world.entities import Elite, Entity, Payload
from mobwright.model.world.geometry import Location, Vec
from mobwright.scripting.instance import Instance

LANDING_TICKS = 6000

_LONGEST_FLIGHT = 255


@attrs.frozen
class Burst:
    """One effect of a firework. A colour is a name or red, green and blue."""

    type: str = "BALL_LARGE"
    colors: tuple[str | tuple[int, int, int], ...] = ()
    fade_colors: tuple[str | tuple[int, int, int], ...] = ()
    flicker: bool = True
    trail: bool = True


def spawn_boss(
    power: Instance,
    file: str,
    at: Location,
    *,
    level: int | None = None,
    reinforcement: bool = True,
    velocity: Vec | None = None,
    ticks: int = 0,
    silent: bool = True,
) -> Elite | None:
    """None if there is no such file. With `ticks` it leaves after so long."""
    boss = power.game.content.boss(file)
    if boss is None:
        return None
    elite = power.game.spawns.boss(
        boss, at, level=level, owner=power.elite, reinforcement=reinforcement, silent=silent
    )
    if velocity:
        power.game.bodies.set_velocity(elite, velocity)
    _remove_after(power, elite, ticks)
    return elite


def spawn(
    power: Instance,
    entity_type: str,
    at: Location,
    velocity: Vec | None = None,
    payload: Payload | None = None,
    *,
    ticks: int = 0,
    tracked: bool = True,
) -> Entity:
    """A plain mob, or a projectile that the boss has shot. If `tracked`, it is culled with it."""
    payload = attrs.evolve(payload or Payload(), life_ticks=ticks if ticks > 0 else None)
    entity = power.game.spawns.entity(
        entity_type,
        at,
        velocity=velocity,
        owner=power.elite,
        payload=payload,
        reinforcement=tracked,
    )
    _remove_after(power, entity, ticks)
    return entity


def launch_firework(
    power: Instance,
    at: Location,
    bursts: Sequence[Burst],
    flight: int,
    velocity: Vec | None,
    *,
    at_angle: bool = True,
) -> Entity:
    """Unless it has a velocity and is shot `at_angle`, it climbs as a rocket from the hand does."""
    looks = {"bursts": [attrs.asdict(burst) for burst in bursts]}
    flight, climbs = min(max(flight, 0), _LONGEST_FLIGHT), not (velocity and at_angle)
    payload = Payload(power=flight, bursts=len(bursts), climbs=climbs, looks=looks)
    return spawn(power, "FIREWORK_ROCKET", at, velocity, payload)


def when_landed(
    power: Instance, entity: Entity, action: Callable[[], object], ticks: int = LANDING_TICKS
) -> None:
    """Runs `action` once: when the entity is on the ground or gone, or after `ticks`."""
    last_tick = power.game.clock.tick + ticks

    def look() -> None:
        if entity.on_ground or not entity.present or power.game.clock.tick >= last_tick:
            power.cancel(task)
            action()

    task = power.schedule(1, look, 1)


def _remove_after(power: Instance, entity: Entity, ticks: int) -> None:
    if ticks > 0:
        power.later(ticks, lambda: power.game.spawns.remove(entity))
