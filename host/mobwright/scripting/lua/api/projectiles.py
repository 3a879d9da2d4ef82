"""The boss's projectiles, and the wrapper of entities that are not alive."""

import attrs

from mobwright.model.world.entities import Elite, Entity, Living, Payload, Projectile
from mobwright.model.world.geometry import Location, Vec
from mobwright.model.world.statuses import Stat
from mobwright.scripting.actions import summoning
from mobwright.scripting.actions.missiles import FIREBALLS, PROJECTILES
from mobwright.scripting.lua.api.boss import boss
from mobwright.scripting.lua.api.entities import thing
from mobwright.scripting.lua.api.spawning import Aftermath, follow_up
from mobwright.scripting.lua.arguments import EntityType
from mobwright.scripting.lua.calls import Call

_STRONGEST_YIELD = 127.0
_FOR_THE_DRIVER = ("glowing", "persistent", "incendiary", "custom_damage", "detonation_power")
"""The options that no rule reads."""


@attrs.frozen
class ProjectileOptions(Aftermath):
    spawn_at_origin: bool = False
    direction_only: bool = False
    track: bool = True
    gravity: bool = True
    invulnerable: bool = False
    yield_: float | None = None
    glowing: bool | None = None
    persistent: bool | None = None
    incendiary: bool | None = None
    custom_damage: float | None = None
    detonation_power: str | None = None


def make_invulnerable(call: Call, entity: Entity, invulnerable: bool) -> None:
    if isinstance(entity, Living):
        call.instance.override(entity, Stat.INVULNERABILITY, invulnerable)
    elif isinstance(entity, Projectile):
        call.game.bodies.set_invulnerable(entity, invulnerable)


@boss.action
def summon_projectile(
    call: Call,
    elite: Elite,
    type: EntityType,
    origin: Location,
    destination: Location,
    speed: float = 1,
    options: ProjectileOptions = ProjectileOptions(),
) -> Entity | None:
    """Shoots along `destination - origin`. A projectile leaves its eyes, or else `origin`."""
    if not elite.present:
        return None
    start = elite.eyes if type in PROJECTILES and not options.spawn_at_origin else origin
    direction = (destination - origin).unit()
    drifts = options.direction_only and options.spawn_at_origin and type in FIREBALLS
    looks = {key: value for key in _FOR_THE_DRIVER if (value := getattr(options, key)) is not None}
    shot = summoning.spawn(
        call.instance,
        type,
        start,
        None if drifts else direction * speed,
        Payload(heading=direction if drifts else None, looks=looks),
        ticks=options.duration,
        tracked=options.track,
    )
    call.game.bodies.set_gravity(shot, options.gravity)
    if options.invulnerable:
        make_invulnerable(call, shot, True)
    if options.yield_ is not None and isinstance(shot, Projectile):
        set_yield(call, shot, options.yield_)
    follow_up(call, shot, options)
    return shot


@thing.query
def is_valid(call: Call, shot: Projectile) -> bool:
    """Whether it is still in the world."""
    return shot.present


@thing.action
def set_direction_vector(call: Call, shot: Projectile, direction: Vec) -> None:
    """Sets the way in which a fireball accelerates."""
    if shot.type in FIREBALLS:
        call.game.bodies.set_payload(shot, attrs.evolve(shot.payload, heading=direction))


@thing.action
def set_yield(call: Call, shot: Projectile, power: float) -> None:
    """Sets the power of a fireball's explosion, up to 127."""
    if shot.type in FIREBALLS:
        payload = attrs.evolve(shot.payload, power=min(power, _STRONGEST_YIELD))
        call.game.bodies.set_payload(shot, payload)


@thing.action
def detonate(call: Call, shot: Projectile) -> None:
    """Bursts a firework now."""
    if shot.type == "FIREWORK_ROCKET":
        call.game.spawns.detonate(shot)


@thing.action
def unregister(call: Call, shot: Projectile, reason: str = "OTHER") -> None:
    """Removes it, if a boss tracks it. The reason changes nothing."""
    if isinstance(shot.owner, Elite) and shot in call.game.world.summons_of(shot.owner):
        call.game.spawns.remove(shot)
