"""Numbered events, such as a broken block, which must count exactly once across any restart."""

from collections import deque

import attrs

from mobwright.game.storage import Archive
from mobwright.model.inputs import Input
from mobwright.model.profiles import stored

_LONGEST_WARM_UP_TICKS = 400


@stored("bridge")
@attrs.frozen
class Cursor:
    """The last event that has counted. It is saved together with what that event paid."""

    boot: str = ""
    seq: int = 0


class Progress:
    def __init__(self, archive: Archive, boot: str) -> None:
        self.acknowledged = 0
        self._archive = archive
        self._boot = boot
        self._received = 0
        self._waiting: deque[tuple[int, Input]] = deque()
        self._unsaved: int | None = None
        self._saves: deque[tuple[int, int]] = deque()
        self._warm = False
        archive.open(Cursor)

    def add(self, seq: int, event: Input) -> None:
        if seq > self._received:
            self._received = seq
            self._waiting.append((seq, event))

    def due(self, tick: int, *, loading: bool) -> list[Input]:
        """Events that were kept over a restart wait for the profiles and pages that they need."""
        cursor = self._archive.get(Cursor)
        self._warm = self._warm or (tick > 1 and not loading) or tick > _LONGEST_WARM_UP_TICKS
        if cursor is None or not (self._warm and self._waiting):
            return []
        counted = cursor.seq if cursor.boot == self._boot else 0
        events = [event for seq, event in self._waiting if seq > counted]
        self._unsaved = max(counted, self._received)
        self._archive.put(Cursor(self._boot, self._unsaved))
        self._waiting.clear()
        return events

    def note_save(self, number: int) -> None:
        if self._unsaved is not None:
            self._saves.append((number, self._unsaved))
            self._unsaved = None

    def confirm(self, number: int) -> None:
        while self._saves and self._saves[0][0] <= number:
            self.acknowledged = self._saves.popleft()[1]
