"""Offers players the items that storage holds for them, each once and in order."""

from collections import deque
from collections.abc import Callable, Iterator

from mobwright.bridge.messages import GrantOffered
from mobwright.model.protocol.effects import Message, Save
from mobwright.storage.grants import GrantsFound, GrantsWanted

_PATIENCE_TICKS = 40
_REMINDER_TICKS = 1200
_HELD = "&eYour loot is safe, and is being held until the server's database is back."


class Deliveries:
    """An item is offered only after storage has answered, and so only once its save is durable."""

    def __init__(self, request: Callable[[GrantsWanted], object]) -> None:
        self._request = request
        self._last_offered: dict[str, int] = {}
        self._unconfirmed: deque[tuple[int, int, str]] = deque()
        """A save's number, its tick, and a player to whom it grants something."""
        self._told_at_tick: dict[str, int] = {}

    def note_save(self, save: Save, tick: int) -> None:
        for player in dict.fromkeys(grant.player for grant in save.grants):
            self._unconfirmed.append((save.number, tick, player))
            self.ask(player)

    def confirm(self, number: int) -> None:
        self._told_at_tick.clear()
        while self._unconfirmed and self._unconfirmed[0][0] <= number:
            self._unconfirmed.popleft()

    def notices(self, tick: int) -> Iterator[Message]:
        """Tells players that their loot waits for the database, at most once a minute."""
        while self._unconfirmed and self._unconfirmed[0][1] + _PATIENCE_TICKS <= tick:
            player = self._unconfirmed.popleft()[2]
            if tick >= self._told_at_tick.get(player, -_REMINDER_TICKS) + _REMINDER_TICKS:
                self._told_at_tick[player] = tick
                yield Message(_HELD, (player,))

    def arrive(self, player: str, last_grant: int) -> None:
        self._last_offered[player] = last_grant
        self._request(GrantsWanted(player, last_grant))

    def leave(self, player: str) -> None:
        self._last_offered.pop(player, None)

    def ask(self, player: str, delivered: int = 0) -> None:
        if (offered := self._last_offered.get(player)) is not None:
            self._request(GrantsWanted(player, min(delivered, offered), after=offered))

    def offers(self, found: GrantsFound) -> Iterator[GrantOffered]:
        player = found.player
        # An answer from before they came back would skip what was offered and not taken.
        if player not in self._last_offered or found.after > self._last_offered[player]:
            return
        for grant in found.grants:
            if grant.number > (after := self._last_offered[player]):
                self._last_offered[player] = grant.number
                yield GrantOffered(player, grant.number, after, grant.item)
