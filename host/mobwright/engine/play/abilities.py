"""What plugins have said about players' abilities."""

from mobwright.engine.base.context import Part
from mobwright.hookspecs import abilities as hooks
from mobwright.model.rules.abilities import (
    AbilityCard,
    ResourceGauge,
)
from mobwright.model.world.entities import Player


class Abilities(Part):
    def cards(self, player: Player) -> tuple[AbilityCard, ...]:
        return self._hooks.ask(hooks.ability_cards, player) or ()

    def resource(self, player: Player) -> ResourceGauge | None:
        return self._hooks.ask(hooks.ability_resource, player)
