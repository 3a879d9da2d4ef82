"""Parties and dungeons."""

from mobwright.hookspecs.markers import question
from mobwright.model.world.entities import Player
from mobwright.model.world.geometry import Location


@question
def party_members(player: Player) -> tuple[Player, ...] | None:
    """Their whole party, themselves included. Default: they are alone."""


@question
def nearby_party_members(player: Player, at: Location) -> tuple[Player, ...] | None:
    """Those of their party who share in what happens at this place. Default: they alone."""


@question
def gear_level_cap(player: Player) -> int | None:
    """The highest level that their equipment counts as in a fight. Default: its own."""
