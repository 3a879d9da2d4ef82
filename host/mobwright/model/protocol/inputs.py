"""What a driver tells the host. Players and other entities go by id."""

import uuid

import attrs

from mobwright.model.arguments import check_fields
from mobwright.model.definitions import Catalogue
from mobwright.model.items.items import Equipment, Slot
from mobwright.model.limits import MAX_LEVEL
from mobwright.model.persistence.records import Profile
from mobwright.model.protocol.effects import ReloadAsked
from mobwright.model.rules.events import Cancellable
from mobwright.model.world.causes import Cause
from mobwright.model.world.entities import PLAYER_HEALTH, GameMode
from mobwright.model.world.geometry import Location, Vec

_LEAST_SPAWN_REACH_BLOCKS = 80
_CHUNK_BLOCKS = 16
DEFAULT_FLOOR_Y = 64
DEFAULT_SPAWN = Location("world", 0.5, DEFAULT_FLOOR_Y, 0.5)


@attrs.frozen
class PlayerInfo:
    """A player as the driver knows them on arrival."""

    name: str
    id: str = attrs.field(kw_only=True)
    """A UUID; by default one derived from the name."""
    location: Location = attrs.field(default=DEFAULT_SPAWN, kw_only=True)
    equipment: Equipment = attrs.field(factory=Equipment, kw_only=True)
    base_level: int = attrs.field(default=1, kw_only=True)
    """The level at which a skill with no stored XP starts."""
    base_health: float = attrs.field(default=PLAYER_HEALTH, kw_only=True)
    """The maximum health that the server and its other plugins give them."""
    health_share: float = attrs.field(default=1.0, kw_only=True)
    """How much of their maximum health they had when they left: above 0, and at most 1."""
    game_mode: GameMode = attrs.field(default=GameMode.SURVIVAL, kw_only=True)
    permissions: frozenset[str] = attrs.field(default=frozenset(), kw_only=True)
    operator: bool = attrs.field(default=False, kw_only=True)
    """Puts them in the group `admin`."""
    npc: bool = attrs.field(default=False, kw_only=True)

    @id.default
    def _id_from_name(self) -> str:
        return str(uuid.uuid5(uuid.NAMESPACE_OID, str(self.name)))

    __attrs_post_init__ = check_fields


@attrs.frozen
class Input:
    """The base class of all inputs. Creating one with a wrongly typed field raises `TypeError`."""

    __attrs_post_init__ = check_fields


@attrs.frozen
class Joined(Input):
    """A player arrives. They earn nothing until their profile has come from the host's storage.

    A test may hand one over instead.
    """

    player: PlayerInfo
    profile: Profile | None = None


@attrs.frozen
class Left(Input):
    player: str


@attrs.frozen
class Moved(Input):
    """A player has moved or turned. `velocity` is in blocks a tick."""

    player: str
    location: Location
    velocity: Vec = attrs.Factory(Vec)
    on_ground: bool = True
    sprinting: bool = False
    sneaking: bool = False


@attrs.frozen
class Equipped(Input):
    """A player's equipment has changed. This gives all that they now wear and hold."""

    player: str
    equipment: Equipment


@attrs.frozen
class GameModeChanged(Input):
    player: str
    game_mode: GameMode


@attrs.frozen
class Attacked(Input):
    """A melee swing. The host checks the reach."""

    by: str
    target: str


@attrs.frozen
class Shot(Input):
    """A player has released a bow, crossbow or trident after drawing it for `drawn_ticks`."""

    by: str
    direction: Vec
    drawn_ticks: int = 25
    hand: Slot = Slot.MAIN_HAND


@attrs.frozen
class ShieldUsed(Input):
    """A player has raised or lowered their shield."""

    player: str
    raised: bool = True


@attrs.frozen
class Ate(Input):
    """A player has finished eating one item of the material `food`."""

    player: str
    food: str


@attrs.frozen
class Respawned(Input):
    """A dead player is back."""

    player: str
    location: Location


@attrs.frozen
class Harmed(Input):
    """Damage from something that only the driver knows of, such as drowning."""

    target: str
    amount: float
    cause: Cause = Cause.CUSTOM


@attrs.frozen
class BossPlaced(Input):
    """Spawns a boss. Give an `id`, or read it from the `EliteSpawned` effect."""

    boss: str
    location: Location = DEFAULT_SPAWN
    level: int | None = None
    id: str | None = None


@attrs.frozen
class Wall:
    """A round wall: an entity thrown beyond `radius` from this point stops moving outwards."""

    x: float
    z: float
    radius: float

    __attrs_post_init__ = check_fields


@attrs.frozen
class GroundLaid(Input):
    """Makes a world flat: stone below `floor_y` and air above, or all air if it is None.

    Mobs that stood on the old floor move to the new one. Until this is sent, the floor is at 64.
    """

    world: str
    floor_y: int | None
    wall: Wall | None = None


@attrs.frozen
class BlockChanged(Input):
    """A block has changed in a way that no other input reports."""

    location: Location
    material: str


@attrs.frozen
class ProfileLoaded(Input):
    player: str
    profile: Profile


@attrs.frozen
class SaveConfirmed(Input):
    """Storage has written the `Save` of this number, and all before it."""

    number: int


@attrs.frozen
class ContentReloaded(Input):
    """New content. Load it with `previous=`, so that a broken file keeps its last good version."""

    content: Catalogue
    asked: ReloadAsked | None = None
    """The request that this answers, so that whoever asked is told the result."""


@attrs.frozen
class CommandTyped(Input):
    """A chat command, with or without its slash. With no `player` it is the server console's."""

    player: str | None
    line: str


@attrs.frozen
class TimeSet(Input):
    """Sets the real time, in seconds since 1970. It then advances with the ticks."""

    seconds: float


@attrs.define(kw_only=True)
class InputArrival(Cancellable):
    """An input that the engine has not yet acted on."""

    input: Input


@attrs.frozen
class NaturalSpawn(Input):
    """The world is spawning a mob, which may become an elite.

    If it does, an `EliteSpawned` with this `id` follows, and the elite takes the mob's place.
    Otherwise the mob stays the driver's own, unless it is to be `hosted` as a plain mob.
    """

    entity_type: str
    location: Location = DEFAULT_SPAWN
    id: str | None = None
    hosted: bool = attrs.field(default=False, kw_only=True)
    from_spawner: bool = attrs.field(default=False, kw_only=True)
    """It came from a spawner or an egg, or was built. The mob then has the flag `bred`."""
    view_distance: int = attrs.field(default=0, kw_only=True)
    """The server's view distance, in chunks."""
    world_spawn: Location | None = attrs.field(default=None, kw_only=True)
    """The centre of a world in which levels grow with distance. By default x = z = 0."""
    region_levels: tuple[int, int] = attrs.field(default=(1, MAX_LEVEL), kw_only=True)
    """The lowest and the highest level that a region here allows."""

    @property
    def reach_blocks(self) -> float:
        """The players within this distance count as near it."""
        return max(_LEAST_SPAWN_REACH_BLOCKS, _CHUNK_BLOCKS * self.view_distance)


@attrs.frozen
class WeatherChanged(Input):
    """A world's weather is now CLEAR, RAIN or THUNDER."""

    world: str
    weather: str
