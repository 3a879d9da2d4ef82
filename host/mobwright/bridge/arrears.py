"""Numbered events that wait in storage, because their player was not there to be paid."""

import json
from collections.abc import Sequence

import attrs

from mobwright.bridge.frames import Frame
from mobwright.game import Game
from mobwright.model.entities import Player
from mobwright.model.limits import LimitError
from mobwright.model.profiles import stored


@stored("bridge arrears")
@attrs.frozen
class Unpaid:
    events: tuple[tuple[str, str], ...] = ()
    """A player's id and the event's JSON, oldest first."""


class Arrears:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._owed: set[str] = set()
        game.archive.open(Unpaid, then=self._note)

    def must_wait(self, event: Frame) -> bool:
        player = event.get("player")
        return isinstance(player, str) and not self._can_be_paid(self._game.world.entity(player))

    def keep(self, events: Sequence[Frame]) -> None:
        if events and (unpaid := self._game.archive.get(Unpaid)):
            written = ((it["player"], json.dumps(it, separators=(",", ":"))) for it in events)
            self._store((*unpaid.events, *written))

    def take(self) -> list[Frame]:
        """Those of the players who are back."""
        players = self._game.world.players() if self._owed else ()
        back = {it.id for it in players if it.id in self._owed and self._can_be_paid(it)}
        if not (back and (unpaid := self._game.archive.get(Unpaid))):
            return []
        self._store(tuple(it for it in unpaid.events if it[0] not in back))
        return [json.loads(event) for player, event in unpaid.events if player in back]

    def _can_be_paid(self, entity: object) -> bool:
        return isinstance(entity, Player) and self._game.profiles.is_loaded(entity)

    def _store(self, events: tuple[tuple[str, str], ...]) -> None:
        try:
            self._game.archive.put(Unpaid(events))
        except LimitError:
            lost = len(events) // 8 + 1
            told = f"too many events wait for absent players, so the oldest {lost:,} earn nothing"
            self._game.display.log(told, "warning")
            self._store(events[lost:])
        else:
            self._note(Unpaid(events))

    def _note(self, unpaid: Unpaid) -> None:
        self._owed = {player for player, _ in unpaid.events}
