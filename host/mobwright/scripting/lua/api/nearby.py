"""`context.players` and `context.entities`: who is around the boss."""

from collections.abc import Iterable

from mobwright.model.rules.events import Hit
from mobwright.model.world.entities import Elite, Entity, Living, Mob, Player
from mobwright.model.world.geometry import Box, Location
from mobwright.scripting.lua.api.boss import get_nearby_players, get_target_player
from mobwright.scripting.lua.api.context import context, player
from mobwright.scripting.lua.binding import Kind
from mobwright.scripting.lua.calls import Call

players = Kind("Players", "The living players of the boss's world, in every game mode.")
entities = Kind(
    "Entities", "Never the boss itself. A filter is `players`, `elites`, `mobs` or `living`."
)
context.section(players, "Finds players.")
context.section(entities, "Finds entities.")

_FILTERS: dict[str, type[Living]] = {"player": Player, "elite": Elite, "mob": Mob}
_EVERYTHING = ("all", "entities")


def filtered(call: Call, found: Iterable[Entity], filter: str) -> list[Living]:
    """Those alive who pass a script's filter, without the boss. An unknown one passes them all."""
    kind = _FILTERS.get(filter.lower().removesuffix("s"), Living)
    return [e for e in found if isinstance(e, kind) and e.alive and e is not call.boss]


@players.query
def current_target(call: Call, _: None) -> Player | None:
    """The player whom the hook is about, or else the one whom the boss is attacking."""
    return player(call, None) or get_target_player(call, call.boss)


@players.query
def nearby_players(call: Call, _: None, radius: float) -> list[Player]:
    """Those within `radius` of the boss."""
    return get_nearby_players(call, call.boss, radius)


@players.query
def all_players_in_world(call: Call, _: None) -> list[Player]:
    """All of them, however far away."""
    return [each for each in call.game.world.players(call.boss.world) if each.alive]


@entities.query
def get_nearby_entities(call: Call, _: None, radius: float, filter: str = "living") -> list[Entity]:
    """Those within `radius`. The filter `all` takes any entity that reaches into such a cube."""
    boss, world = call.boss, call.game.world
    if filter.lower() in _EVERYTHING:
        cube = Box.around(boss.location, radius, radius, radius)
        return [each for each in world.entities_in(boss.world, cube) if each is not boss]
    return [*filtered(call, world.living_near(boss.location, radius), filter)]


@entities.query
def get_entities_in_box(
    call: Call,
    _: None,
    centre: Location,
    half_x: float,
    half_y: float,
    half_z: float,
    filter: str = "living",
) -> list[Living]:
    """Those whose feet are in the box or on its edge."""
    box = Box.around(centre, half_x, half_y, half_z)
    # Whoever stands on top of the box does not overlap it.
    near = call.game.world.living_in(centre.world, box.grown(1, 1, 1))
    return filtered(call, (each for each in near if box.contains(each.x, each.y, each.z)), filter)


@entities.query
def get_all_entities(call: Call, _: None, filter: str = "living") -> list[Living]:
    """Those in the whole of the boss's world."""
    return filtered(call, call.game.world.entities(call.boss.world), filter)


@entities.query
def get_direct_target_entity(call: Call, _: None) -> Living | None:
    """The hook's player, attacking elite, zone crosser or hit reinforcement."""
    if call.occasion is None:
        return None
    event = call.occasion.event
    if isinstance(event, Hit) and event.victim is not call.boss:
        return event.victim
    return call.occasion.other


@entities.query
def get_boss_spawn_location(call: Call, _: None) -> Location:
    """Where the boss spawned, or where its present phase did if that names a place."""
    return call.boss.home
