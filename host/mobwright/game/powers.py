"""How the engine calls scripts. Scripts answer through `Game`."""

from collections.abc import Sequence
from typing import Protocol

from mobwright.model.definitions.powers import PowerDefinition
from mobwright.model.rules.triggers import Occasion
from mobwright.model.world.entities import Elite

GLOBAL_COOLDOWN = "__global"
"""The key of the one cooldown that all of a boss's powers and summons share."""


class Powers(Protocol):
    """The Lua and EliteScript powers that are running on elites."""

    def attach(self, elite: Elite, powers: Sequence[PowerDefinition]) -> None:
        """Starts these powers on the elite's present body."""

    def loads(self, power: PowerDefinition, stand_in: Elite) -> bool:
        """Whether it would start. If not, its fault is reported."""

    def detach(self, elite: Elite) -> None:
        """Closes them, and cancels what they had scheduled."""

    def fire(self, elite: Elite, occasion: Occasion) -> None:
        """Runs its powers by priority, until one cancels the event."""

    def tick(self) -> None: ...

    def settle(self) -> None:
        """Ends the tick's accounts: stops the powers that cause too much work."""

    def running(self, elite: Elite) -> list[str]:
        """The files of its powers that have not stopped."""
