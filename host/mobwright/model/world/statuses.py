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
    """Damage every `every_ticks` while a status lasts, or healing if it has no `cause`."""

    every_ticks: int = attrs.field(validator=attrs.validators.ge(1))
    amount: float
    cause: Cause | None = None
    lethal: bool = True
    name: str = ""
    """Its label in the breakdown of a player's hit. By default, the status's name."""

    def __attrs_post_init__(self) -> None:
        finite("the amount of a pulse", self.amount)


@attrs.frozen
class Status:
    """A buff or debuff. Of several with one name the highest level acts, and all count down."""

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
    """Any value that the plugin which gave it wants to read back later."""


@attrs.define
class ActiveStatus:
    status: Status
    since_tick: int
    last_tick: float
    """Infinite if endless."""
    beneath: "ActiveStatus | None" = None
    power: str | None = None
    """The file of the power that gave it."""
