from collections.abc import Callable
from typing import Protocol

from mobwright._core import RandomStream
from mobwright.model.world.entities import Elite, Living


class Timer(Protocol):
    """An action that has been scheduled with `game.clock`."""

    def cancel(self) -> None:
        """Stops the action from running again. Cancelling twice is harmless."""


class Clock(Protocol):
    """Time and randomness. Use no other source of either, or the same seed will not replay."""

    power: str | None
    """The file of the power whose hook, timer, projectile or status is running now, if any."""

    @property
    def tick(self) -> int:
        """The present tick. There are 20 a second, and the first step is tick 1."""

    @property
    def epoch_seconds(self) -> float:
        """Real time in seconds since 1970: what the driver last set, plus the ticks since."""

    def after(self, ticks: int, action: Callable[[], object], owner: Elite | None = None) -> Timer:
        """Runs `action` once after this many ticks, and on the next tick at the earliest.

        Timers that are due on one tick run in the order of their creation. The timer counts towards
        the limits of the boss `owner`.
        """

    def every(
        self,
        ticks: int,
        action: Callable[[], object],
        owner: Elite | None = None,
        *,
        first: int | None = None,
    ) -> Timer:
        """Runs `action` every `ticks` until cancelled. `first` sets a different first delay."""

    def cooldown(self, entity: Living, key: str) -> int:
        """The ticks left of one of the entity's cooldowns; 0 when it is ready."""

    def set_cooldown(self, entity: Living, key: str, ticks: int) -> None:
        """Overwrites the cooldown; 0 or less clears it."""

    def random(self, purpose: str) -> RandomStream:
        """The host's shared random stream of this name. Drawing from it affects no other."""

    def new_random(self, purpose: str) -> RandomStream:
        """A new stream for the caller alone, for something temporary such as a boss's power."""
