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
    """What players and the operator are told. Text takes `&` colour codes.

    So pass what a user wrote through `literal`, and name a player by their `chat_name`.
    """

    @property
    def cosmetics(self) -> bool:
        """Whether the driver shows any. If not, there is no need to build them."""

    def show(self, cosmetic: Cosmetic) -> None: ...

    def tell(self, players: Player | Iterable[Player], text: str) -> None: ...

    def answer(self, player: Player | None, text: str) -> None:
        """As `tell`; with None it is for the server's console."""

    def refuse(self, player: Player | None, reason: str) -> None:
        """As `answer`, as "Sorry, ..." in red. `reason` is plain text, as of a `RefusedError`."""

    def menu(self, player: Player, menu: Menu) -> None: ...

    def broadcast(self, text: str) -> None: ...

    def command(self, command: str, player: Player | None = None) -> None:
        """Asks the server to run a command, as that player or else as the console."""

    def log(self, message: str, level: str = "info") -> None: ...

    def report(self, kind: str, text: str) -> None:
        """Plain text that the driver keeps as a new file in `logs/<kind>/`."""

    def notify(self, notice: AbilityCast | SummonMissed) -> None:
        """Tells the driver what a plugin or a script has done, for its logs and its bots."""

    def instruct(self, policy: InputsCaptured | HungerHeld | HungerReleased) -> None:
        """Tells the server how to treat a player from now on, in what it must decide at once."""

    def unsupported(self, what: str) -> None:
        """Counts something that the fight called for and that cannot be played."""

    def script_fault(self, fault: ScriptFault, *, once: bool = False) -> None:
        """With `once`, a later fault at the same file, line and hook is not reported."""
