"""Timed modifiers, damage over time and crowd control: one mechanism for all who need them."""

import enum

import attrs

from mobwright.model.limits import finite
from mobwright.model.world.causes import Cause

OF_THIS_BODY = object()
"""The `detail` of the engine's own endless statuses, which a new phase ends."""


class Stat(enum.StrEnum):
    SPEED = "speed"
    ATTACK_SPEED = "attack_speed"
    MAX_HEALTH = "max_health"
    KNOCKBACK_RESISTANCE = "knockback_resistance"
    SIZE = "size"
    REACH = "reach"
    DAMAGE_DEALT = "damage_dealt"
    DAMAGE_TAKEN = "damage_taken"
    # The last four are switches: 0 is off.
    AI = "ai"
    AWARENESS = "awareness"
    POWERS = "powers"
    INVULNERABILITY = "invulnerability"


@attrs.frozen
class Modifier:
    """A stat is `(base + every add) * every scale`. The newest `set_to` replaces the base."""

    stat: Stat
    add: float = 0.0
    scale: float = 1.0
    set_to: float | None = None

    def __attrs_post_init__(self) -> None:
        for figure in (self.add, self.scale, self.set_to or 0.0):
            finite(f"a modifier of {self.stat}", figure)


@attrs.frozen
class StatusPulse:
    """Damage, or with no `cause` healing, each time that the time left is a multiple."""

    every_ticks: int = attrs.field(validator=attrs.validators.ge(1))
    amount: float
    cause: Cause | None = None
    lethal: bool = True
    name: str = ""
    """In the working of a player's hit; by default the status's."""

    def __attrs_post_init__(self) -> None:
        finite("the amount of a pulse", self.amount)


@attrs.frozen
class Status:
    """Of several with one name the highest level acts, and the others count down beneath it."""

    name: str
    ticks: int | None
    """None is endless."""
    level: int = 1
    modifiers: tuple[Modifier, ...] = ()
    pulse: StatusPulse | None = None
    source: str | None = None
    """The id of the player who gave it. They are credited with its pulse's damage to an elite."""
    shown: bool = True
    """Whether the driver is told of it."""
    detail: object = None
    """Whatever its maker wants to find again while it lasts."""


@attrs.define
class ActiveStatus:
    status: Status
    since_tick: int
    last_tick: float
    """Infinite if endless."""
    beneath: "ActiveStatus | None" = None
    power: str | None = None
    """The file of the power that gave it."""
