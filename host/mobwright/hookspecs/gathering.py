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
    """The level at which their skill acts here and now. Default: it does not."""


@question
def deposit_gathering_xp(player: Player, skill: str, xp: float) -> bool | None:
    """True says that a plugin has taken the award over. Default: it is lost."""


@hookspec
def before_block_break(block: BlockBreak) -> None:
    """A player is breaking a block."""


@hookspec
def after_block_break(block: BlockBreak) -> None:
    """It is gone, whoever put it there. A temporary block is not told of."""


@hookspec
def before_block_place(block: BlockEvent) -> None:
    """A player is placing a block."""


@hookspec
def after_block_place(block: BlockEvent) -> None:
    """It is there."""


@hookspec
def before_block_use(block: BlockUse) -> None:
    """A player is right-clicking a block. Cancelling it stops a repair or a summons."""


@hookspec
def after_block_use(block: BlockUse) -> None:
    """They have clicked it with what is in their main hand."""


@hookspec
def after_terrain_change(change: TerrainChange) -> None:
    """Blocks have moved, formed or grown without a player's hand."""


@hookspec
def after_block_conjure(at: Location, material: str) -> None:
    """A power or a boss's file has put a block there for good."""


@hookspec
def after_chunk_load(chunk: Chunk) -> None:
    """The server has it in memory."""


@hookspec
def after_chunk_unload(chunk: Chunk) -> None:
    """The server has let it go."""


@hookspec
def before_catch(catch: Catch) -> None:
    """A player is landing a catch. If it is cancelled they get nothing."""


@hookspec
def after_catch(catch: Catch) -> None:
    """They have been granted its item."""


@hookspec
def after_reel(player: Player, mob: Mob, wool: str | None) -> None:
    """They have reeled in a hooked mob. `wool` is the fleece of a sheep that has one."""


@hookspec
def after_taming(player: Player, pet: Mob) -> None:
    """They have tamed an animal that had no owner."""
