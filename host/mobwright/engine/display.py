"""Messages, cosmetics and reports, as effects."""

from collections.abc import Callable, Iterable

from mobwright.model.cosmetics import Cosmetic
from mobwright.model.effects import CommandIssued, Effect, Log, Message, ScriptFault, Unsupported
from mobwright.model.entities import Player
from mobwright.model.text import printable


class Display:
    def __init__(self, emit: Callable[[Effect], None], cosmetics: bool) -> None:
        self.cosmetics = cosmetics
        self._emit = emit
        self._reported: set[tuple[str, int | None, str]] = set()

    def show(self, cosmetic: Cosmetic) -> None:
        if self.cosmetics:
            self._emit(cosmetic)

    def tell(self, players: Player | Iterable[Player], text: str) -> None:
        ids = (players.id,) if isinstance(players, Player) else tuple(p.id for p in players)
        if ids:
            self._emit(Message(text, ids))

    def broadcast(self, text: str) -> None:
        self._emit(Message(text))

    def command(self, command: str, player: Player | None = None) -> None:
        # A line break in a name must not start a second command.
        self._emit(CommandIssued(printable(command), player.id if player else None))

    def log(self, message: str, level: str = "info") -> None:
        self._emit(Log(message, level))

    def unsupported(self, what: str) -> None:
        self._emit(Unsupported(what))

    def script_fault(self, fault: ScriptFault, *, once: bool = False) -> None:
        if once:
            place = fault.file, fault.line, fault.hook
            if place in self._reported:
                return
            self._reported.add(place)
        self._emit(fault)
