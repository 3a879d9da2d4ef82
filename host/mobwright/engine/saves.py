"""The engine's line to its storage: changes go out as one `Save`, and answers come back."""

import contextlib
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from mobwright.model.persistence.records import Record
from mobwright.model.persistence.storage import Request, Storage
from mobwright.model.protocol.effects import ItemGranted, Save
from mobwright.model.protocol.inputs import Input

if TYPE_CHECKING:
    from mobwright.engine.core import Engine


class Saves:
    def __init__(
        self, engine: "Engine", storage: Storage, receive: Callable[[Input], None]
    ) -> None:
        self.records: dict[str, dict[str, Record]] = {}
        self.pages: dict[str, dict[str, Record | None]] = {}
        self.grants: list[ItemGranted] = []
        self._engine = engine
        self._storage = storage
        self._receive = receive
        self._count = 0
        self._holds = 0
        self._held: list[Request] = []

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
            self._engine.profiles.note_unconfirmed(save)
            self._engine.emit(save)
            self.ask(save)
        while self._held:
            self.ask(self._held.pop(0))

    def ask(self, request: Request) -> None:
        if answer := self._storage.request(request):
            self._receive(answer)

    def ask_after_saving(self, request: Request) -> None:
        """For a request that must see this tick's changes, and must not split their save."""
        self._held.append(request)

    def receive_answers(self) -> None:
        for answer in self._storage.answers():
            self._receive(answer)

    def on_behalf(self, then: Callable[[Any], object]) -> Callable[[Any], object]:
        """`then`, with its faults still blamed on the plugin that is running now."""
        guard = self._engine.hooks.guard
        plugin = guard.running
        return (lambda value: guard.run(plugin, "a callback", then, value)) if plugin else then
