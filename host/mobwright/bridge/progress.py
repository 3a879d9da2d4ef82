"""Numbered events, such as a broken block, which must count exactly once across any restart."""

from collections import deque
from collections.abc import Set

import attrs

from mobwright.bridge.frames import Frame
from mobwright.bridge.pending_events import PendingEvents
from mobwright.game import Game
from mobwright.model.persistence.records import stored

_LONGEST_WAIT_TICKS = 400


@stored("bridge")
@attrs.frozen
class Cursor:
    """The last event that has counted. It is saved together with what that event paid."""

    boot: str = ""
    seq: int = 0


@attrs.define
class _Waiting:
    seq: int
    event: Frame
    since_tick: int
    awaited: frozenset[object] | None = None
    """What storage was reading once the rest of the event's frame had been played."""

    def is_ready(self, tick: int, loading: Set[object]) -> bool:
        if self.awaited is None:
            return False
        return self.awaited.isdisjoint(loading) or tick > self.since_tick + _LONGEST_WAIT_TICKS


class Progress:
    """An event waits until the player and server data that it may need is loaded.

    All that it pays is then in one save.
    """

    def __init__(self, game: Game, boot: str) -> None:
        self.acknowledged = 0
        self._archive = game.archive
        self._boot = boot
        self._received = 0
        self._waiting: deque[_Waiting] = deque()
        self._unsaved: int | None = None
        self._saves: deque[tuple[int, int]] = deque()
        # Storage answers in order, so the pending events are loaded before the cursor is.
        self._pending = PendingEvents(game)
        game.archive.open(Cursor)

    def add(self, seq: int, event: Frame, tick: int) -> None:
        if seq > self._received:
            self._received = seq
            self._waiting.append(_Waiting(seq, event, tick))

    def due(self, tick: int, loading: Set[object]) -> tuple[list[Frame], list[Frame]]:
        """Returns the events to play first in this tick, and those that are played out of time.

        An event is out of time if it has been pending, or has just been stored as pending.
        """
        late = self._pending.take()
        self._pending.save()  # First, so that a page which this has emptied is empty when reopened.
        timely, kept = self._count(tick, loading)
        self._pending.save()
        return [*late, *timely], [*late, *kept]

    def _count(self, tick: int, loading: Set[object]) -> tuple[list[Frame], list[Frame]]:
        timely: list[Frame] = []
        kept: list[Frame] = []
        if not self._waiting:
            return timely, kept
        awaited = frozenset(loading)
        for it in self._waiting:
            if it.awaited is None:
                it.awaited = awaited
        cursor, last = self._archive.get(Cursor), 0
        counted = cursor.seq if cursor and cursor.boot == self._boot else 0
        while cursor and self._waiting and not self._pending.is_loading:
            if not (first := self._waiting[0]).is_ready(tick, loading):
                break
            if first.seq > counted:
                is_timely = not self._pending.must_wait(first.event)
                if not (is_timely or self._pending.keep(first.event)):
                    break
                (timely if is_timely else kept).append(first.event)
            last = self._waiting.popleft().seq
        if last:
            self._unsaved = max(counted, last)
            self._archive.put(Cursor(self._boot, self._unsaved))
        return timely, kept

    def note_save(self, number: int) -> None:
        if self._unsaved is not None:
            self._saves.append((number, self._unsaved))
            self._unsaved = None

    def confirm(self, number: int) -> None:
        while self._saves and self._saves[0][0] <= number:
            self.acknowledged = self._saves.popleft()[1]
