from collections.abc import Callable
from typing import Protocol

from mobwright.model.rules.abilities import (
    AbilityCard,
    AbilityEffect,
    AbilityMechanic,
    ClassKit,
    ResourceGauge,
)
from mobwright.model.world.entities import Player


class Abilities(Protocol):
    """Class abilities. All but `cards` and `resource` is for the plugin that casts them."""

    def cards(self, player: Player) -> tuple[AbilityCard, ...]:
        """What each of their slots is for, and whether they can pay. Empty with no controls."""

    def resource(self, player: Player) -> ResourceGauge | None: ...

    def collect(
        self, mechanic: Callable[[AbilityMechanic], None], kit: Callable[[ClassKit], None]
    ) -> None:
        """Hands over what plugins add. What a function raises is the fault of the one that did."""

    def allows(self, effect: AbilityEffect) -> bool: ...

    def begin(self, player: Player, card: AbilityCard) -> None:
        """Tells the driver of a cast that can no longer fail."""

    def finish(self, player: Player, card: AbilityCard) -> None:
        """Tells plugins that it has been paid for."""
