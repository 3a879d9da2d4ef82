"""Blocks, fishing and pets, and the skills that they train."""

from mobwright.hookspecs.markers import hookspec, question
from mobwright.model.protocol.interactions import Chunk, TerrainChange
from mobwright.model.rules.gathering import BlockBreak, BlockEvent, BlockUse, Catch, GatheringSkill
from mobwright.model.world.entities import Mob, Player
from mobwright.model.world.geometry import Location


@hookspec
def gathering_skills() -> list[GatheringSkill] | None:
    """Skills to add to `game.gathering`. An id that is taken is refused."""


@question
def gathering_level(player: Player, skill: str) -> int | None:
    """The player's level in this gathering skill, here and now. Default: the skill is off."""


@question
def deposit_gathering_xp(player: Player, skill: str, xp: float) -> bool | None:
    """Return True if your plugin has stored this XP. Default: the XP is lost."""


@hookspec
def before_block_break(block: BlockBreak) -> None:
    """A player is breaking a block."""


@hookspec
def after_block_break(block: BlockBreak) -> None:
    """A player has broken a block, natural or placed. It is not sent for a temporary block."""


@hookspec
def before_block_place(block: BlockEvent) -> None:
    """A player is placing a block."""


@hookspec
def after_block_place(block: BlockEvent) -> None:
    """A player has placed a block."""


@hookspec
def before_block_use(block: BlockUse) -> None:
    """A player is right-clicking a block. Cancelling it stops a repair or a summons."""


@hookspec
def after_block_use(block: BlockUse) -> None:
    """A player has right-clicked a block with their main hand."""


@hookspec
def after_terrain_change(change: TerrainChange) -> None:
    """Blocks have moved, formed or grown, and no player did it."""


@hookspec
def after_block_conjure(at: Location, material: str) -> None:
    """A power or a boss's file has placed a permanent block."""


@hookspec
def after_chunk_load(chunk: Chunk) -> None:
    """The server has loaded a chunk."""


@hookspec
def after_chunk_unload(chunk: Chunk) -> None:
    """The server has unloaded a chunk."""


@hookspec
def before_catch(catch: Catch) -> None:
    """A player is landing a catch. If it is cancelled they get nothing."""


@hookspec
def after_catch(catch: Catch) -> None:
    """A player has been given the item that they caught."""


@hookspec
def after_reel(player: Player, mob: Mob, wool: str | None) -> None:
    """A player has reeled in a hooked mob. `wool` is the fleece of a sheep that has one."""


@hookspec
def after_taming(player: Player, pet: Mob) -> None:
    """A player has tamed an animal that had no owner."""
