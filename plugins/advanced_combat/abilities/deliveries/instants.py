"""Abilities that land at once, and the chains and whirls that follow some of them."""

import functools
from collections.abc import Callable, Sequence

import attrs

from mobwright import Elite, Player, RefusedError
from mobwright.plugins.advanced_combat.abilities import auras
from mobwright.plugins.advanced_combat.abilities.ally_effects import ALLY_EFFECTS
from mobwright.plugins.advanced_combat.abilities.applications import Application
from mobwright.plugins.advanced_combat.abilities.applying import apply, select_and_apply
from mobwright.plugins.advanced_combat.abilities.auras import Kind
from mobwright.plugins.advanced_combat.abilities.conditions import AREA
from mobwright.plugins.advanced_combat.abilities.deliveries.delivery import Delivery
from mobwright.plugins.advanced_combat.abilities.deliveries.zones import pulse
from mobwright.plugins.advanced_combat.abilities.enemy_effects import ENEMY_EFFECTS
from mobwright.plugins.advanced_combat.abilities.passives import within

_CHAIN_INTERVAL_TICKS = 3
_WHIRL_INTERVAL_TICKS = 20
_WHIRL_PULSES = (2, 5)


@attrs.frozen
class Instant(Delivery):
    may_miss = False

    def prepare(self, first: Application) -> Callable[[], object]:
        enemies = first.enemies if any(effect in ENEMY_EFFECTS for effect in first.effects) else []
        allies = first.allies if any(effect in ALLY_EFFECTS for effect in first.effects) else []
        if not (enemies or allies or first.ability.target == "SELF"):
            raise RefusedError("there is no target")
        return lambda: self._apply(first, [*enemies, *allies])

    def _apply(self, first: Application, targets: Sequence[Elite | Player]) -> None:
        apply(first)


@attrs.frozen
class Chain(Instant):
    def _apply(self, first: Application, targets: Sequence[Elite | Player]) -> None:
        chain(first, targets)


@attrs.frozen
class Whirl(Instant):
    duration: int

    may_miss = True

    def _apply(self, first: Application, targets: Sequence[Elite | Player]) -> None:
        pulses = int(within(self.duration // _WHIRL_INTERVAL_TICKS, *_WHIRL_PULSES))
        auras.put(first, first.caster, Kind.FIELD, pulses * _WHIRL_INTERVAL_TICKS)
        apply(first)
        for count in range(1, pulses + 1):
            first.by.after(count * _WHIRL_INTERVAL_TICKS, lambda: pulse(first, follows=True))


def chain(first: Application, targets: Sequence[Elite | Player]) -> None:
    def visit(target: Elite | Player) -> None:
        link = first.again(
            target.location,
            [target] if isinstance(target, Elite) else [],
            [target] if isinstance(target, Player) else [],
            tags=[AREA],
        )
        if (link.enemies or link.allies) and target.world == first.caster.world:
            select_and_apply(link)

    for place, target in enumerate(targets):
        first.by.after(place * _CHAIN_INTERVAL_TICKS, functools.partial(visit, target))
