"""Abilities."""

from mobwright.hookspecs.markers import hookspec
from mobwright.model.entities import Player


@hookspec
def after_ability_cast(player: Player, ability: str) -> None:
    """It has been paid for."""
