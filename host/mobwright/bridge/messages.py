"""The events and ops that the bridge adds to the host's own inputs and effects."""

import attrs

from mobwright.model.definitions.packages import BlockBox
from mobwright.model.items.items import Item
from mobwright.model.limits import RefusedError
from mobwright.model.persistence.records import MAX_KEY_CHARACTERS
from mobwright.model.protocol.effects import Effect
from mobwright.model.protocol.inputs import Input, PlayerInfo
from mobwright.model.world.geometry import Location

SectionKey = tuple[int, int, int]


@attrs.frozen
class Arrived(Input):
    """A player is in a world. `last_grant` is the number saved with their inventory."""

    player: PlayerInfo
    last_grant: int = 0
    newcomer: bool = False
    """The server had no inventory for them. Say so once, and never in a roster."""

    def __attrs_post_init__(self) -> None:
        if not (0 < len(self.player.id) <= MAX_KEY_CHARACTERS and self.player.id.isprintable()):
            raise RefusedError(f"a player's id has 1 to {MAX_KEY_CHARACTERS} printable characters")
        if self.last_grant < 0:
            raise RefusedError("last_grant cannot be negative")


@attrs.frozen
class Roster(Input):
    """Everyone who is online. It is the first event of each connection."""

    players: tuple[Arrived, ...]


@attrs.frozen
class OperatorChanged(Input):
    """They have become one of the server's operators, or ceased to be."""

    player: str
    operator: bool


@attrs.frozen
class WorldLoaded(Input):
    """A lasting world that players may go to, and whose blocks the adapter sends on request."""

    world: str
    spawn: Location
    wild: bool = False
    """The server spawns no mobs there, and wants the runtime to."""


@attrs.frozen
class SectionLoaded(Input):
    """The blocks of a cube of 16, at block coordinates divided by 16.

    `runs` is pairs of a count and a place in `palette`, with x running fastest, then z, then y.
    An entry of the palette is a material, with any properties as in `OAK_STAIRS[facing=east]`.
    """

    world: str
    section: SectionKey
    palette: tuple[str, ...]
    runs: tuple[int, ...]


@attrs.frozen
class ConsoleTyped(Input):
    """A command from the server's own terminal, which has every permission."""

    line: str


@attrs.frozen
class CompletionAsked(Input):
    """A player has typed this much of a command."""

    player: str
    ticket: int
    line: str


@attrs.frozen
class GrantDelivered(Input):
    """The inventory has been saved with this grant in it."""

    player: str
    number: int


@attrs.frozen
class SectionsWanted(Effect):
    """Answer each with `SectionLoaded`, at most 16 a tick."""

    world: str
    sections: tuple[SectionKey, ...]


@attrs.frozen
class Completions(Effect):
    """The words that could stand for the last of the line."""

    player: str
    ticket: int
    words: tuple[str, ...]


@attrs.frozen
class GrantOffered(Effect):
    """Put it in the inventory once the player's `last_grant` is `after`, and there is room."""

    player: str
    number: int
    after: int
    item: Item


@attrs.frozen
class PlayerTuned(Effect):
    """What a client must know to move and aim as the rules have it. It includes all potions."""

    player: str
    speed: float
    """The movement speed attribute, before sprinting."""
    extra_reach: float
    extra_attack_speed: float
    """Swings a second beyond those of the held material."""
    absorption: float


@attrs.frozen
class Sign:
    location: Location
    text: str


@attrs.frozen
class Hall:
    """The world where new players arrive: a void that holds these rooms. Nobody builds there."""

    spawn: Location
    rooms: tuple[BlockBox, ...]
    signs: tuple[Sign, ...]
