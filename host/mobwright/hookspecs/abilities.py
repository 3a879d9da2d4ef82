"""The abilities of classes."""

from mobwright.hookspecs.markers import question
from mobwright.model.rules.abilities import (
    AbilityCard,
    ResourceGauge,
)
from mobwright.model.world.entities import Player


@question
def ability_cards(player: Player) -> tuple[AbilityCard, ...] | None:
    """The abilities that the player can cast. Default: none."""


@question
def ability_resource(player: Player) -> ResourceGauge | None:
    """The resource with which the player pays for abilities. Default: none."""
