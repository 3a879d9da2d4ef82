"""The plain wrappers that the x, y, z methods of `context.world` return, and those methods."""

from typing import Annotated, TypedDict

from mobwright.model.world.entities import Elite, Entity, Living, Mob, Payload, Player
from mobwright.model.world.geometry import Box, Location, Vec
from mobwright.model.world.species import Style, all_species
from mobwright.scripting.actions import summoning
from mobwright.scripting.lua.api import entities, looks
from mobwright.scripting.lua.api.projectiles import make_invulnerable
from mobwright.scripting.lua.api.world import point, world
from mobwright.scripting.lua.arguments import EntityType, Material
from mobwright.scripting.lua.binding import Form, Kind, Table
from mobwright.scripting.lua.calls import Call

plain = Kind("PlainEntity", "Any entity, with names in lower case and fields that stay current.")
plain_living = Kind("PlainLiving", "A mob, an elite or a player.", plain)
plain_player = Kind("PlainPlayer", "A player.", plain_living)
plain_elite = Kind("PlainElite", "What makes an entity an elite.")

Plain = Annotated[Table, plain, plain_living, plain_player]

_LARGEST_STACK = 99


class PlainLocation(TypedDict):
    x: float
    y: float
    z: float
    yaw: float
    pitch: float
    world: str


def plain_of(entity: Entity) -> Table:
    if isinstance(entity, Player):
        return Table(plain_player, entity)
    return Table(plain_living if isinstance(entity, Living) else plain, entity)


def plain_location(at: Location) -> PlainLocation:
    return PlainLocation(x=at.x, y=at.y, z=at.z, yaw=at.yaw, pitch=at.pitch, world=at.world)


def _in_cube(call: Call, centre: Location, radius: float) -> list[Entity]:
    cube = Box.around(centre, radius, radius, radius)
    return [*call.game.world.entities_in(centre.world, cube)]


@world.query
def get_entity(call: Call, _: None, uuid: str) -> Plain | None:
    """The entity of this world that has this UUID, unless it is dead or gone."""
    entity = call.find(uuid)
    return plain_of(entity) if entity and is_valid(call, entity) else None


@world.query
def get_nearby_entities(
    call: Call, _: None, x: float, y: float, z: float, radius: float
) -> list[Plain]:
    """All that reach into the cube of this half-side, the boss too."""
    return [plain_of(entity) for entity in _in_cube(call, point(call, x, y, z), radius)]


@world.query
def get_nearby_players(
    call: Call, _: None, x: float, y: float, z: float, radius: float
) -> list[Annotated[Table, plain_player]]:
    """The players who reach into the cube of this half-side."""
    found = _in_cube(call, point(call, x, y, z), radius)
    return [plain_of(entity) for entity in found if isinstance(entity, Player)]


@world.action
def spawn_entity(
    call: Call, _: None, type: EntityType, x: float, y: float, z: float
) -> Plain | None:
    """One of Minecraft's own entities. Nil for an unknown type."""
    at, payload = point(call, x, y, z), Payload(stray=True)
    return plain_of(summoning.spawn(call.instance, type, at, None, payload, tracked=False))


@world.action
def drop_item(
    call: Call, _: None, x: float, y: float, z: float, material: Material, amount: int = 1
) -> Annotated[Table, plain] | None:
    """An item that falls to the ground. Nil for an unknown material."""
    payload = Payload(material=material, looks={"amount": min(max(amount, 1), _LARGEST_STACK)})
    at = point(call, x, y, z)
    return plain_of(summoning.spawn(call.instance, "ITEM", at, Vec(), payload, tracked=False))


plain.field(entities.uuid)
plain.field(entities.is_player)
plain.field(entities.is_elite)
plain.action(entities.set_gravity)
plain.action(entities.remove)
plain.declare("teleport", Form.ACTION, entities.teleport_to_location)


@plain.field
def entity_type(call: Call, entity: Entity) -> str:
    """In lower case, such as `zombie` or `player`."""
    return entity.type.lower()


@plain.field
def is_hostile(call: Call, entity: Entity) -> bool:
    """Whether Bukkit calls its type a monster."""
    return isinstance(entity, Mob) and "monster" in entity.flags


@plain.field
def is_passive(call: Call, entity: Entity) -> bool:
    """Whether it is a mob of a type that has no attack."""
    harmless = isinstance(entity, Mob) and all_species()[entity.type].style is Style.NONE
    return harmless and not is_hostile(call, entity)


@plain.field
@plain_elite.field
def is_custom_boss(call: Call, entity: Entity) -> bool:
    """Whether it comes from a boss file, as every elite does."""
    return isinstance(entity, Elite)


@plain.field
def is_significant_boss(call: Call, entity: Entity) -> bool:
    """Whether it is a boss with a health multiplier above 1."""
    return isinstance(entity, Elite) and entity.boss.health_multiplier > 1


@plain.field
def is_modeled(call: Call, entity: Entity) -> bool:
    """Whether it is a boss with a `customModel`."""
    return looks.has_model(entity)


@plain.field
def is_prop(call: Call, entity: Entity) -> bool:
    """Always false: a model plugin's props are not among the host's entities."""
    return False


@plain.live
def is_valid(call: Call, entity: Entity) -> bool:
    """Whether it is in the world and not dead."""
    return entity.alive if isinstance(entity, Living) else entity.present


@plain.live
def is_dead(call: Call, entity: Entity) -> bool:
    """Whether it is dead or gone."""
    return not is_valid(call, entity)


@plain.live
def current_location(call: Call, entity: Entity) -> PlainLocation:
    """Its feet."""
    return plain_location(entity.location)


@plain.live
def world_(call: Call, entity: Entity) -> str:
    """The name of its world."""
    return entity.world


@plain.part
def elite(call: Call, entity: Entity) -> Annotated[Table, plain_elite] | None:
    """Nil unless it is an elite."""
    return Table(plain_elite, entity) if isinstance(entity, Elite) else None


@plain.part
def model(call: Call, entity: Entity) -> Annotated[Table, looks.model] | None:
    """Nil unless it `is_modeled`."""
    return Table(looks.model, entity) if looks.has_model(entity) else None


@plain.action
def set_invulnerable(call: Call, entity: Entity, invulnerable: bool) -> None:
    """Whether it ignores damage. For the living, that ends when the power does."""
    make_invulnerable(call, entity, invulnerable)


@plain.cosmetic
def set_silent(call: Call, entity: Entity, silent: bool) -> None:
    """Whether it makes none of its sounds."""
    looks.restyle(call, entity, silent=silent)


@plain.cosmetic
def set_glowing(call: Call, entity: Entity, glowing: bool) -> None:
    """Whether its outline shows through walls."""
    looks.restyle(call, entity, glowing=glowing)
