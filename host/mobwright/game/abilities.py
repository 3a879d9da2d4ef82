from typing import Protocol

from mobwright.model.rules.abilities import (
    AbilityCard,
    ResourceGauge,
)
from mobwright.model.world.entities import Player


class Abilities(Protocol):
    """What players can cast, whichever plugin provides their abilities."""

    def cards(self, player: Player) -> tuple[AbilityCard, ...]:
        """What each of their slots is for, and whether they can pay. Empty with no controls."""

    def resource(self, player: Player) -> ResourceGauge | None: ...
