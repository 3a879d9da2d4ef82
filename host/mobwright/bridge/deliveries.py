"""Offering players the items that storage holds for them, each once and in order."""

from collections.abc import Callable, Iterator

from mobwright.bridge.messages import GrantOffered
from mobwright.storage.grants import GrantsFound, GrantsWanted


class Deliveries:
    """An item is offered only after storage has answered, and so only once its save is durable."""

    def __init__(self, request: Callable[[GrantsWanted], object]) -> None:
        self._request = request
        self._last_offered: dict[str, int] = {}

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
