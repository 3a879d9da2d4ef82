"""Auras: the lasting effects of abilities. Each is a hidden status, which the engine times."""

import enum
from typing import TYPE_CHECKING

import attrs

from mobwright import Living, Modifier, Player, Status

if TYPE_CHECKING:
    from mobwright.plugins.advanced_combat.abilities.applications import Application
    from mobwright.plugins.advanced_combat.abilities.casters import Caster


class Kind(enum.Enum):
    # On elites
    TAUNT = enum.auto()
    ROOT = enum.auto()
    FEAR = enum.auto()
    WEAKNESS = enum.auto()
    MARK = enum.auto()
    HEALTH_SCALED_MARK = enum.auto()
    DETONATOR = enum.auto()
    DEFENSE_BREAK = enum.auto()
    BLEED = enum.auto()
    # On players
    STRENGTH = enum.auto()
    SPELL_STRENGTH = enum.auto()
    FRENZY = enum.auto()
    PROTECTION = enum.auto()
    VULNERABILITY = enum.auto()
    PLANTED = enum.auto()
    REDIRECT = enum.auto()
    SHARE = enum.auto()
    BARRIER = enum.auto()
    THREAT_GUARD = enum.auto()
    DEATH_GUARD = enum.auto()
    WARD_BROKEN = enum.auto()
    CONTROL_IMMUNITY = enum.auto()
    DEBUFF_IMMUNITY = enum.auto()
    LIFESTEAL = enum.auto()
    ECHO = enum.auto()
    FIELD = enum.auto()
    WIND_UP = enum.auto()


@attrs.frozen(eq=False)
class Aura:
    kind: Kind
    application: "Application"
    amount: float
    circle: tuple[Player, ...]
    """Those whom a mark benefits, or a link joins."""

    @property
    def caster(self) -> "Caster":
        return self.application.by

    @property
    def name(self) -> str:
        """A caster's auras of one kind and strength share it, so that a recast refreshes."""
        return f"{self.kind.name} {self.amount:g} from {self.application.caster.id}"

    def end(self, bearer: Living) -> None:
        self.caster.game.statuses.clear(bearer, self.name)


def put(
    application: "Application",
    bearer: Living,
    kind: Kind,
    ticks: int,
    amount: float = 1.0,
    *,
    circle: tuple[Player, ...] = (),
    modifiers: tuple[Modifier, ...] = (),
) -> Aura:
    aura = Aura(kind, application, amount, circle)
    ticks = max(ticks, status_ticks_left(application.by, bearer, aura.name))
    status = Status(aura.name, ticks, modifiers=modifiers, shown=False, detail=aura)
    application.by.give(bearer, status, replace=True)
    return aura


def on(bearer: Living, *kinds: Kind, by: "Caster | None" = None) -> list[Aura]:
    details = (active.status.detail for active in bearer.statuses.values())
    return [
        aura
        for aura in details
        if isinstance(aura, Aura) and aura.kind in kinds and by in (None, aura.caster)
    ]


def ticks_left(caster: "Caster", bearer: Living, kind: Kind) -> int:
    """Of the caster's longest aura of this kind."""
    names = (aura.name for aura in on(bearer, kind, by=caster))
    return max((status_ticks_left(caster, bearer, name) for name in names), default=0)


def status_ticks_left(caster: "Caster", bearer: Living, name: str) -> int:
    """0 unless it is the caster's."""
    active = bearer.statuses.get(name)
    if active is None or active.status.source != caster.player.id or active.status.ticks is None:
        return 0
    return int(active.last_tick) - caster.game.clock.tick
