"""Blocks, fishing, repair and pets."""

from mobwright.hookspecs.markers import hookspec
from mobwright.model.entities import Player


@hookspec
def after_block_break(player: Player) -> None:
    """A block has been broken."""
