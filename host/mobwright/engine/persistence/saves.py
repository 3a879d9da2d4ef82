"""The engine's line to its storage: changes go out as one `Save`, and answers come back."""

import contextlib
from collections.abc import Iterator

import attrs

from mobwright.engine.base.context import Part
from mobwright.model.persistence.records import Record
from mobwright.model.persistence.storage import Request, Storage
from mobwright.model.protocol.effects import ItemGranted, Save


class Saves(Part):
    _storage: Storage
    records: dict[str, dict[str, Record]] = attrs.Factory(dict)
    pages: dict[str, dict[str, Record | None]] = attrs.Factory(dict)
    grants: list[ItemGranted] = attrs.Factory(list)
    unconfirmed: dict[str, dict[str, tuple[int, Record]]] = attrs.Factory(dict)
    """By player and key, each record that storage has yet to confirm, with its save's number."""
    _count: int = 0
    _holds: int = 0
    _held: list[Request] = attrs.Factory(list)

    @contextlib.contextmanager
    def together(self) -> Iterator[None]:
        """All that changes inside goes into one save, even if it sets off another kill."""
        self._holds += 1
        try:
            yield
        finally:
            self._holds -= 1
            self.flush()

    def flush(self) -> None:
        if self._holds:
            return
        if self.records or self.pages or self.grants:
            self._count += 1
            save = Save(self._count, self.records, tuple(self.grants), self.pages)
            self.records, self.pages, self.grants = {}, {}, []
            self._note_unconfirmed(save)
            self._emit(save)
            self.ask(save)
        while self._held:
            self.ask(self._held.pop(0))

    def ask(self, request: Request) -> None:
        if answer := self._storage.request(request):
            self._events.storage_answered(answer)

    def ask_after_saving(self, request: Request) -> None:
        """For a request that must see this tick's changes, and must not split their save."""
        self._held.append(request)

    def receive_answers(self) -> None:
        for answer in self._storage.answers():
            self._events.storage_answered(answer)

    def _note_unconfirmed(self, save: Save) -> None:
        for player_id, records in save.records.items():
            waiting = self.unconfirmed.setdefault(player_id, {})
            waiting |= {key: (save.number, record) for key, record in records.items()}

    def confirm(self, number: int) -> None:
        for player_id, waiting in list(self.unconfirmed.items()):
            later = {key: entry for key, entry in waiting.items() if entry[0] > number}
            if later:
                self.unconfirmed[player_id] = later
            else:
                del self.unconfirmed[player_id]
