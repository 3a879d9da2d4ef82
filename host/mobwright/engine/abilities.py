"""Between the plugin that casts abilities and the plugins that add to them or listen."""

from typing import TYPE_CHECKING

from mobwright.hookspecs import abilities as hooks
from mobwright.model.rules.abilities import (
    AbilityCard,
    ResourceGauge,
)
from mobwright.model.world.entities import Player

if TYPE_CHECKING:
    from mobwright.engine.core import Engine


class Abilities:
    def __init__(self, engine: "Engine") -> None:
        self._hooks = engine.hooks

    def cards(self, player: Player) -> tuple[AbilityCard, ...]:
        return self._hooks.ask(hooks.ability_cards, player) or ()

    def resource(self, player: Player) -> ResourceGauge | None:
        return self._hooks.ask(hooks.ability_resource, player)
