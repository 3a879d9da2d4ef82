"""The abilities of classes."""

from mobwright.hookspecs.markers import question
from mobwright.model.rules.abilities import (
    AbilityCard,
    ResourceGauge,
)
from mobwright.model.world.entities import Player


@question
def ability_cards(player: Player) -> tuple[AbilityCard, ...] | None:
    """What they can cast. Default: nothing."""


@question
def ability_resource(player: Player) -> ResourceGauge | None:
    """What they pay with. Default: they have nothing."""
