"""Worlds that the driver copies for a match, and deletes after it."""

import attrs

from mobwright.model.definitions.packages import BlockBox, PackageDefinition
from mobwright.model.protocol.effects import Effect
from mobwright.model.protocol.inputs import Input
from mobwright.model.rules.events import Cancellable
from mobwright.model.world.entities import GameMode, Player
from mobwright.model.world.geometry import Location


@attrs.frozen
class Protections:
    """What the driver is to let happen in a copied world."""

    building: bool = False
    """Breaking and placing blocks, and the spread of fire."""
    natural_spawns: bool = False
    friendly_fire: bool = False
    explosion_block_damage: bool = False
    liquid_flow: bool = True
    elytra: bool = False


@attrs.frozen
class Blueprint:
    """What to copy: `world_blueprints/<folder>/<world>`, or an empty world with these `rooms`."""

    world: str
    folder: str | None = None
    rooms: tuple[BlockBox, ...] = ()
    environment: str = "NORMAL"
    protections: Protections = attrs.Factory(Protections)


@attrs.define(kw_only=True)
class WorldCopy(Cancellable):
    """A blueprint that is about to be copied as `world`."""

    world: str
    blueprint: Blueprint
    package: PackageDefinition | None = None


@attrs.define(kw_only=True)
class Teleport(Cancellable):
    """A teleport of a player's own, such as by an ender pearl or another plugin's command."""

    player: Player
    to: Location


@attrs.frozen
class CopyWanted(Effect):
    """Asks the driver to make this world, replacing any of its name. Answer with `WorldCopied`."""

    world: str
    blueprint: Blueprint


@attrs.frozen
class DeletionWanted(Effect):
    """Asks the driver to delete a world, once any copying has ended. Answer with `WorldDeleted`."""

    world: str


@attrs.frozen
class GameModeSet(Effect):
    player: str
    game_mode: GameMode


@attrs.frozen
class InstanceNews(Input):
    """What the driver tells of copied worlds."""


@attrs.frozen
class WorldCopied(InstanceNews):
    """A copied world is ready to enter, unless `failure` says why not.

    The host knows a blueprint's `rooms`. Tell it the rest of the terrain with `GroundLaid`.
    """

    world: str
    failure: str | None = None
    staged: bool = False
    """The driver will place the dungeon's bosses itself, as the arena does pull by pull."""


@attrs.frozen
class WorldDeleted(InstanceNews):
    """The driver has deleted a world. If there is a `failure`, the host asks again later."""

    world: str
    failure: str | None = None


@attrs.frozen
class TeleportTried(InstanceNews):
    """The driver has held back a teleport, as it must one into, out of or within a copied world.

    If it is allowed, a `Teleported` follows.
    """

    player: str
    location: Location
