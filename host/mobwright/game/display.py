from collections.abc import Iterable
from typing import Protocol

from mobwright.model.cosmetics import Cosmetic
from mobwright.model.effects import ScriptFault
from mobwright.model.entities import Player


class Display(Protocol):
    """What players and the operator are told. Text takes `&` colour codes."""

    @property
    def cosmetics(self) -> bool:
        """Whether the driver shows any. If not, there is no need to build them."""

    def show(self, cosmetic: Cosmetic) -> None: ...

    def tell(self, players: Player | Iterable[Player], text: str) -> None: ...

    def broadcast(self, text: str) -> None: ...

    def command(self, command: str, player: Player | None = None) -> None:
        """Asks the server to run a command, as that player or else as the console."""

    def log(self, message: str, level: str = "info") -> None: ...

    def unsupported(self, what: str) -> None:
        """Counts something that the fight called for and that cannot be played."""

    def script_fault(self, fault: ScriptFault, *, once: bool = False) -> None:
        """With `once`, a later fault at the same file, line and hook is not reported."""
