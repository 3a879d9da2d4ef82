"""The combat HUD, as data for a driver that can draw it."""

import attrs

from mobwright.model.cosmetics import Cosmetic


@attrs.frozen
class HudGauge:
    name: str
    amount: float
    maximum: float


@attrs.frozen
class HudCard:
    """One that is not `affordable` is drawn dim, with a red cost and a grey icon."""

    icon: str
    """The ability's id."""
    name: str
    cost: float
    affordable: bool
    keys: str
    """What casts it while the window is open, such as "LMB/2"."""


@attrs.frozen
class CombatHud(Cosmetic):
    """Replaces the last one. With no class it holds health and notices alone."""

    player: str
    health: HudGauge
    xp: HudGauge | None = None
    """Named for the active form: the XP gained at its `level`, out of what the next one takes."""
    level: int = 0
    resource: HudGauge | None = None
    cards: tuple[HudCard, ...] = ()
    prompting: bool = False
    """The window is open, so each card shows its keys and its name."""
    notice: str | None = None


@attrs.frozen
class CombatHudHidden(Cosmetic):
    player: str
