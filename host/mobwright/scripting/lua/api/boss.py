"""`context.boss`."""

import attrs

from mobwright.model.entities import Elite, Entity, Player
from mobwright.model.geometry import Location
from mobwright.scripting.actions import shows, summoning
from mobwright.scripting.lua.api.context import context
from mobwright.scripting.lua.api.living import living
from mobwright.scripting.lua.arguments import EntityType
from mobwright.scripting.lua.binding import Call, Kind, Table, uuid_of

boss = Kind("Boss", "The boss that has this power.", living)


@context.part
def boss_(call: Call, _: None) -> Table:
    """The boss that has this power."""
    return Table(boss, call.boss)


@boss.field
def uuid(call: Call, elite: Elite) -> str:
    """The elite's own id, which lasts through its phases and differs from its body's."""
    return uuid_of(elite, body=False)


@boss.field
def level(call: Call, elite: Elite) -> int:
    """Its level."""
    return elite.level


@boss.field
def is_in_combat(call: Call, elite: Elite) -> bool:
    """Whether it was in combat when this table was made."""
    return elite.in_combat


@boss.query
def get_target_player(call: Call, elite: Elite) -> Player | None:
    """Whom it is attacking."""
    return elite.target if isinstance(elite.target, Player) else None


@boss.query
def get_nearby_players(call: Call, elite: Elite, range: float) -> list[Player]:
    """The living players of every game mode whose feet are within `range` of its own."""
    everyone = call.game.world.players(elite.world)
    return [player for player in everyone if player.alive and elite.distance_to(player) <= range]


@boss.cosmetic
def send_message(call: Call, elite: Elite, text: str, range: float = 20) -> None:
    """Sends a chat line to the players within `range`."""
    shows.tell(call.instance, get_nearby_players(call, elite, range), text)


@attrs.frozen
class ProjectileOptions:
    spawn_at_origin: bool = False
    gravity: bool = True
    duration: int = 0


@boss.action
def summon_projectile(
    call: Call,
    elite: Elite,
    type: EntityType,
    origin: Location,
    destination: Location,
    speed: float = 1,
    options: ProjectileOptions = ProjectileOptions(),
) -> Entity:
    """Shoots along `destination - origin`, from its eyes unless `spawn_at_origin` is set."""
    start = origin if options.spawn_at_origin else elite.eyes
    velocity = (destination - origin).unit() * speed
    shot = summoning.spawn(call.instance, type, start, velocity, ticks=options.duration)
    call.game.bodies.set_gravity(shot, options.gravity)
    return shot
