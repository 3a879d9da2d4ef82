"""What players do to the world besides fighting, and what moves its blocks.

The server has already done each of these. They carry their own block, tool and drops, so the host
needs no copy of the terrain to judge them. A location stands for its block.
"""

import attrs

from mobwright.model.items.items import Item
from mobwright.model.protocol.effects import Effect
from mobwright.model.protocol.inputs import Input
from mobwright.model.world.causes import Cause
from mobwright.model.world.geometry import Location, Vec


@attrs.frozen
class Interaction(Input):
    pass


@attrs.frozen
class BlockBroken(Interaction):
    player: str
    location: Location
    material: str
    tool: Item | None = None
    drops: tuple[Item, ...] = ()
    """The block's own, after Fortune or Silk Touch. The server drops them itself."""
    age: int = 0
    """A crop's stage of growth."""
    stacked: int = 0
    """How many blocks above it fell too, as cactus and sugar cane do."""


@attrs.frozen
class BlockPlaced(Interaction):
    player: str
    location: Location
    material: str


@attrs.frozen
class BlockUsed(Interaction):
    """A right click on a block with the main hand."""

    player: str
    location: Location
    material: str
    inventory: tuple[Item, ...] = ()
    """The plain stacks that they carry."""


@attrs.frozen
class BlocksPushed(Interaction):
    """A piston has pushed or pulled the blocks that were at `locations`."""

    locations: tuple[Location, ...]
    step: Vec


@attrs.frozen
class BlockFell(Interaction):
    """A falling block has landed, or an enderman has moved one. With no `end` it became an item."""

    start: Location
    end: Location | None


@attrs.frozen
class BlockFormed(Interaction):
    """Lava has hardened into a block."""

    location: Location
    material: str


@attrs.frozen
class BlocksGrew(Interaction):
    """Blocks have grown: a tree's logs, a melon, or a new piece of cactus or sugar cane."""

    locations: tuple[Location, ...]


TerrainChange = BlocksPushed | BlockFell | BlockFormed | BlocksGrew


@attrs.frozen
class Chunk:
    """A column of 16 by 16 blocks."""

    world: str
    x: int
    z: int

    @classmethod
    def of(cls, location: Location) -> "Chunk":
        x, _, z = location.block
        return cls(location.world, x >> 4, z >> 4)


@attrs.frozen
class ChunkLoaded(Interaction):
    chunk: Chunk


@attrs.frozen
class ChunkUnloaded(Interaction):
    chunk: Chunk


@attrs.frozen
class FishCaught(Interaction):
    """A player has caught something. The server must not give it: the host does, or replaces it."""

    player: str
    item: Item


@attrs.frozen
class MobHandedOver(Interaction):
    """One of the server's own mobs is about to be fought, hooked or tamed. The host now runs it."""

    id: str
    entity_type: str
    location: Location
    health: float | None = None
    bred: bool = False
    """It came from a spawner or an egg, or a player built it. It gets the flag `bred`."""


@attrs.frozen
class MobReeled(Interaction):
    """A hooked mob is reeled in."""

    player: str
    entity: str
    wool: str | None = None
    """The material of a sheep's fleece, unless it is shorn."""


@attrs.frozen
class MobTamed(Interaction):
    player: str
    entity: str


@attrs.frozen
class Wounded(Interaction):
    """A blow that only the server can work out, such as one player's on another.

    `amount` is Minecraft's own figure, before armour.
    """

    by: str
    target: str
    amount: float
    cause: Cause = Cause.ENTITY_ATTACK


@attrs.frozen
class LabourCancelled(Effect):
    """The host or a plugin, `by`, forbids a break or a placement. The driver undoes it.

    That takes back a broken block's drops, and gives back a placed one.
    """

    player: str
    location: Location
    by: str


@attrs.frozen
class HandChanged(Effect):
    """The main hand's item becomes another, and one `material` leaves the inventory.

    The driver does both or neither: neither if `before` or the material is no longer there.
    """

    player: str
    before: Item
    after: Item | None
    material: str | None = None


@attrs.frozen
class Shorn(Effect):
    """A sheep loses its fleece."""

    entity: str
