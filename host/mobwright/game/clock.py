from collections.abc import Callable
from typing import Protocol

from mobwright._core import RandomStream
from mobwright.model.world.entities import Elite, Living


class Timer(Protocol):
    """Something that the clock will run."""

    def cancel(self) -> None:
        """It will not run again. Cancelling twice is harmless."""


class Clock(Protocol):
    """Time and chance. Nothing else may be used for either, or a seed would not replay."""

    power: str | None
    """The file of the power that is acting: in a hook, or by a timer, projectile or status."""

    @property
    def tick(self) -> int:
        """The present tick. There are 20 a second, and the first step is tick 1."""

    @property
    def epoch_seconds(self) -> float:
        """The wall clock, as the driver last set it plus the ticks since."""

    def after(self, ticks: int, action: Callable[[], object], owner: Elite | None = None) -> Timer:
        """Runs `action` once, on the next tick at the earliest.

        Timers that are due on one tick run in the order of their creation. `owner` is the boss
        against whose limit it counts.
        """

    def every(
        self,
        ticks: int,
        action: Callable[[], object],
        owner: Elite | None = None,
        *,
        first: int | None = None,
    ) -> Timer:
        """Runs `action` until cancelled. The `first` delay is `ticks` too, unless given."""

    def cooldown(self, entity: Living, key: str) -> int:
        """The ticks left of one of the entity's cooldowns; 0 when it is ready."""

    def set_cooldown(self, entity: Living, key: str, ticks: int) -> None:
        """Overwrites the cooldown; 0 or less clears it."""

    def random(self, purpose: str) -> RandomStream:
        """The host's stream for this purpose. Drawing from one stream moves no other."""

    def new_random(self, purpose: str) -> RandomStream:
        """A stream of the caller's own, for a purpose that ends, such as one power on one boss."""
