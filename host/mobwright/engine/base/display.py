"""Messages, cosmetics and reports, as effects."""

from collections.abc import Callable, Iterable

from mobwright.model.commands import Menu
from mobwright.model.items.food import HungerHeld, HungerReleased
from mobwright.model.protocol.controls import InputsCaptured
from mobwright.model.protocol.cosmetics import Cosmetic
from mobwright.model.protocol.effects import (
    CommandIssued,
    Effect,
    Log,
    MenuShown,
    Message,
    ReportMade,
    ScriptFault,
    SummonMissed,
    Unsupported,
)
from mobwright.model.rules.abilities import AbilityCast
from mobwright.model.text import literal, printable, unstyled
from mobwright.model.world.entities import Player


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

    def answer(self, player: Player | None, text: str) -> None:
        if player:
            self.tell(player, text)
        else:
            self.log(unstyled(text))

    def refuse(self, player: Player | None, reason: str) -> None:
        stop = "" if reason.endswith((".", "?", "!")) else "."
        self.answer(player, f"&cSorry, {literal(reason)}{stop}")

    def menu(self, player: Player, menu: Menu) -> None:
        self._emit(MenuShown(player.id, menu))

    def broadcast(self, text: str) -> None:
        self._emit(Message(text))

    def command(self, command: str, player: Player | None = None) -> None:
        # A line break in a name must not start a second command.
        self._emit(CommandIssued(printable(command), player.id if player else None))

    def log(self, message: str, level: str = "info") -> None:
        self._emit(Log(message, level))

    def report(self, kind: str, text: str) -> None:
        self._emit(ReportMade(kind, text))

    def notify(self, notice: AbilityCast | SummonMissed) -> None:
        self._emit(notice)

    def instruct(self, policy: InputsCaptured | HungerHeld | HungerReleased) -> None:
        self._emit(policy)

    def unsupported(self, what: str) -> None:
        self._emit(Unsupported(what))

    def script_fault(self, fault: ScriptFault, *, once: bool = False) -> None:
        if once:
            place = fault.file, fault.line, fault.hook
            if place in self._reported:
                return
            self._reported.add(place)
        self._emit(fault)
