from typing import Protocol

from mobwright.model.rules.abilities import (
    AbilityCard,
    ResourceGauge,
)
from mobwright.model.world.entities import Player


class Abilities(Protocol):
    """What players can cast, whichever plugin provides their abilities."""

    def cards(self, player: Player) -> tuple[AbilityCard, ...]:
        """The player's three abilities, with their costs. Empty if they cannot cast here."""

    def resource(self, player: Player) -> ResourceGauge | None: ...
