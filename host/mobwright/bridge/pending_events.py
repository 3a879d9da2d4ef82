"""Pending events: numbered events that wait in storage until their player is online again."""

import json

import attrs

from mobwright.bridge.frames import Frame
from mobwright.game import Game
from mobwright.model.persistence.records import MAX_RECORD_BYTES, stored
from mobwright.model.world.entities import Player

_PAGE_BYTES = MAX_RECORD_BYTES - 1024

Entry = tuple[str, str]


@stored("bridge arrears")
@attrs.frozen
class PendingPage:
    """One record of server data. The first has no name, and the others are named by number."""

    events: tuple[Entry, ...] = ()
    """A player's id and the event's JSON, oldest first."""
    continued: bool = False
    """There is another page."""


class PendingEvents:
    def __init__(self, game: Game) -> None:
        self.is_loading = False
        """A further page has been asked for. Nothing is kept or taken until it has come."""
        self._game = game
        self._pages: list[list[Entry]] = []
        self._last_page_bytes = 0
        self._changed: set[int] = set()
        self._owed: set[str] = set()
        game.archive.open(PendingPage, then=self._note)

    def must_wait(self, event: Frame) -> bool:
        player = event.get("player")
        return isinstance(player, str) and not self._can_be_paid(self._game.world.entity(player))

    def keep(self, event: Frame) -> bool:
        """False if it has to be offered again, once a new page has loaded."""
        entry = event["player"], json.dumps(event, separators=(",", ":"))
        if not self._pages or (size := _size(entry)) > _PAGE_BYTES:
            self._game.display.log("an event for an absent player cannot be stored", "error")
            return True
        self._changed.add(len(self._pages) - 1)
        if self._last_page_bytes + size > _PAGE_BYTES:
            self._open_next()
            return False
        self._pages[-1].append(entry)
        self._last_page_bytes += size
        self._owed.add(entry[0])
        return True

    def take(self) -> list[Frame]:
        """Removes and returns the events of the players who are back."""
        players = self._game.world.players() if self._owed and not self.is_loading else ()
        back = {it.id for it in players if it.id in self._owed and self._can_be_paid(it)}
        if not back:
            return []
        due = [json.loads(text) for page in self._pages for who, text in page if who in back]
        self._changed.update(range(len(self._pages)))
        self._pages = [[it for it in page if it[0] not in back] for page in self._pages]
        while len(self._pages) > 1 and not self._pages[-1]:
            self._pages.pop()
        self._last_page_bytes = sum(map(_size, self._pages[-1]))
        self._owed -= back
        return due

    def save(self) -> None:
        count = len(self._pages)
        for number in sorted(self._changed):
            continued = number + 1 < count + self.is_loading
            page = (
                PendingPage(tuple(self._pages[number]), continued)
                if number < count
                else PendingPage()
            )
            self._game.archive.put(page, str(number or ""))
        self._changed.clear()

    def _can_be_paid(self, entity: object) -> bool:
        return isinstance(entity, Player) and self._game.profiles.is_loaded(entity)

    def _open_next(self) -> None:
        self.is_loading = True
        self._game.archive.open(PendingPage, str(len(self._pages)), self._note)

    def _note(self, page: PendingPage) -> None:
        self.is_loading = False
        self._pages.append(list(page.events))
        self._last_page_bytes = sum(map(_size, page.events))
        self._owed.update(player for player, _ in page.events)
        if page.continued:
            self._open_next()


def _size(entry: Entry) -> int:
    return len(json.dumps(entry)) + len(", ")
