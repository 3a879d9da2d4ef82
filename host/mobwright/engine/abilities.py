"""Between the plugin that casts abilities and the plugins that add to them or listen."""

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import attrs

from mobwright.hookspecs import abilities as hooks
from mobwright.model.rules.abilities import (
    AbilityCard,
    AbilityCast,
    AbilityEffect,
    AbilityMechanic,
    ClassKit,
    ResourceGauge,
)
from mobwright.model.world.entities import Player

if TYPE_CHECKING:
    from mobwright.engine.core import Engine


class Abilities:
    def __init__(self, engine: "Engine") -> None:
        self._emit = engine.emit
        self._hooks = engine.hooks

    def cards(self, player: Player) -> tuple[AbilityCard, ...]:
        return self._hooks.ask(hooks.ability_cards, player) or ()

    def resource(self, player: Player) -> ResourceGauge | None:
        return self._hooks.ask(hooks.ability_resource, player)

    def collect(
        self, mechanic: Callable[[AbilityMechanic], None], kit: Callable[[ClassKit], None]
    ) -> None:
        self._hooks.gather(hooks.ability_mechanics, lambda by, it: mechanic(self._guarded(by, it)))
        self._hooks.gather(hooks.class_kits, lambda _, it: kit(it))

    def _guarded(self, plugin: str, mechanic: AbilityMechanic) -> AbilityMechanic:
        """Its faults are then its own plugin's, and the cast goes on."""
        stages: dict[str, Any] = {
            stage: functools.partial(self._hooks.guard.run, plugin, mechanic.name, function)
            for stage, function in attrs.asdict(mechanic, recurse=False).items()
            if callable(function)
        }
        return attrs.evolve(mechanic, **stages)

    def allows(self, effect: AbilityEffect) -> bool:
        return self._hooks.offer(hooks.before_ability_effect, effect)

    def begin(self, player: Player, card: AbilityCard) -> None:
        self._emit(AbilityCast(player.id, card.id, card.name, card.cost))

    def finish(self, player: Player, card: AbilityCard) -> None:
        self._hooks.tell(hooks.after_ability_cast, player, card)
