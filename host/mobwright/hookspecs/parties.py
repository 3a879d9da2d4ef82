"""Parties and dungeons."""

from mobwright.hookspecs.markers import question
from mobwright.model.world.entities import Player
from mobwright.model.world.geometry import Location


@question
def party_members(player: Player) -> tuple[Player, ...] | None:
    """The player's whole party, themselves included. Default: only the player."""


@question
def nearby_party_members(player: Player, at: Location) -> tuple[Player, ...] | None:
    """The party members near enough to share in what happens here. Default: only the player."""


@question
def gear_level_cap(player: Player) -> int | None:
    """The highest level that their equipment counts as in a fight. Default: its own."""
