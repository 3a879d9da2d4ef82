"""The thread that puts each save in the spool, so that a crash cannot lose it while it waits."""

import contextlib
import threading
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future

from mobwright.model.protocol.effects import Save
from mobwright.storage.spool import Spool, Unsaved

_RETRY_SECONDS = 0.25
_LARGEST_IDLE_BYTES = 1 << 20


class Spooler:
    """Writes in parallel with the database. A save is durable as soon as either has it."""

    def __init__(self, spool: Spool, boot: str, server: str, report: Callable[[str], None]) -> None:
        self._spool = spool
        self._boot = boot
        self._server = server
        self._report = report
        self._changed = threading.Condition()
        self._not_durable: deque[tuple[int, Save]] = deque()
        self._waiters: deque[tuple[int, Future[None]]] = deque()
        self._stored = self._spooled = 0
        self._error: OSError | None = None
        self._closing = False
        self._thread = threading.Thread(target=self._work, name="mobwright spool", daemon=True)
        self._thread.start()

    def add(self, saves: Iterable[tuple[int, Save]]) -> None:
        """They go on one line, so they come back together or not at all."""
        with self._changed:
            self._not_durable += saves
            if self._not_durable:
                self._changed.notify()

    def note_stored(self, number: int) -> None:
        """The database has every job up to this one."""
        with self._changed:
            self._stored = number
            self._settle(number)

    def durable(self) -> Future[None]:
        future: Future[None] = Future()
        with self._changed:
            if self._not_durable:
                self._waiters.append((self._not_durable[-1][0], future))
            else:
                future.set_result(None)
        return future

    def close(self) -> None:
        """Raises `OSError` if some saves are neither in the spool nor in the database."""
        with self._changed:
            self._closing = True
            self._changed.notify()
        self._thread.join()
        if self._not_durable:
            self._write(list(self._not_durable))
        elif self._stored >= self._spooled and self._spool.size:
            with contextlib.suppress(OSError):  # The next start sees that it holds nothing new.
                self._spool.clear()

    def _work(self) -> None:
        while True:
            with self._changed:
                if self._error:
                    self._changed.wait_for(lambda: self._closing, _RETRY_SECONDS)
                self._changed.wait_for(lambda: self._not_durable or self._closing)
                if self._closing:
                    return
                saves = list(self._not_durable)
            try:
                self._write(saves)
                self._error = None
            except OSError as error:
                if not self._error:
                    problem = f"{self._spool.file} cannot be written ({error})"
                    self._report(f"{problem}; a live game pauses whenever the database is down too")
                self._error = error

    def _write(self, saves: list[tuple[int, Save]]) -> None:
        if self._stored >= self._spooled and self._spool.size > _LARGEST_IDLE_BYTES:
            self._spool.clear()
        self._spool.append(Unsaved(self._boot, self._server, saves))
        with self._changed:
            self._spooled = saves[-1][0]
            self._settle(self._spooled)

    def _settle(self, number: int) -> None:
        while self._not_durable and self._not_durable[0][0] <= number:
            self._not_durable.popleft()
        while self._waiters and self._waiters[0][0] <= number:
            if (future := self._waiters.popleft()[1]).set_running_or_notify_cancel():
                future.set_result(None)
