from collections.abc import Iterable
from typing import Protocol

from mobwright.model.commands import Menu
from mobwright.model.items.food import HungerHeld, HungerReleased
from mobwright.model.protocol.controls import InputsCaptured
from mobwright.model.protocol.cosmetics import Cosmetic
from mobwright.model.protocol.effects import ScriptFault, SummonMissed
from mobwright.model.rules.abilities import AbilityCast
from mobwright.model.world.entities import Player


class Display(Protocol):
    """What players and the operator are told. Text may have `&` colour codes.

    So escape what a user wrote with `literal`, and name a player by their `chat_name`.
    """

    @property
    def cosmetics(self) -> bool:
        """Whether the driver shows cosmetic effects. If not, there is no need to build them."""

    def show(self, cosmetic: Cosmetic) -> None: ...

    def tell(self, players: Player | Iterable[Player], text: str) -> None: ...

    def answer(self, player: Player | None, text: str) -> None:
        """Sends a chat line to the player, or to the server's console if that is None."""

    def refuse(self, player: Player | None, reason: str) -> None:
        """Like `answer`, but sends "Sorry, " and the reason in red. `reason` is plain text."""

    def menu(self, player: Player, menu: Menu) -> None: ...

    def broadcast(self, text: str) -> None: ...

    def command(self, command: str, player: Player | None = None) -> None:
        """Asks the server to run a command, as that player or else as the console."""

    def log(self, message: str, level: str = "info") -> None: ...

    def report(self, kind: str, text: str) -> None:
        """Has the driver write this plain text to a new file in `logs/<kind>/`."""

    def notify(self, notice: AbilityCast | SummonMissed) -> None:
        """Tells the driver what a plugin or a script has done, for its logs and its bots."""

    def instruct(self, policy: InputsCaptured | HungerHeld | HungerReleased) -> None:
        """Tells the server how to treat a player's keys or hunger from now on."""

    def unsupported(self, what: str) -> None:
        """Counts something that the fight called for and that cannot be played."""

    def script_fault(self, fault: ScriptFault, *, once: bool = False) -> None:
        """Reports a power's error. With `once`, repeats at the same place and hook are dropped."""
