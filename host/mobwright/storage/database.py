"""`Database`: a host's storage, worked by a thread so that no tick waits for it."""

import contextlib
import itertools
import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import Self

from mobwright.model.persistence import storage
from mobwright.model.protocol.effects import Save
from mobwright.model.protocol.inputs import Input
from mobwright.storage.batches import Batch, Job, Request
from mobwright.storage.errors import StorageError, cause_of, failing_as
from mobwright.storage.server_files import require_whole
from mobwright.storage.site import PATIENCE_SECONDS, POLL_SECONDS, Site
from mobwright.storage.spooler import Spooler

_JOBS_A_BATCH = 500
_BEATS_IN_PATIENCE = 8
_RETRY_SECONDS = 0.25
_REMINDER_SECONDS = 60


class Database:
    """Pass it as a `Host`'s `storage`, and close it after the host. Raises `StorageError`.

    With no `url` the data is in a SQLite file in the `state` folder. `server` is the name under
    which this server's own data is kept. Each save is also written to the `state` folder, where
    it outlives a crash until the database has it.
    """

    def __init__(
        self,
        state: str | Path,
        url: str = "",
        server: str = "main",
        *,
        patience_seconds: float = PATIENCE_SECONDS,
    ) -> None:
        if not 0 < len(server) <= 64:
            raise StorageError("a server's name has 1 to 64 characters")
        require_whole(Path(state))
        self.site = Site(Path(state), url, patience_seconds)
        self._server = server
        self._beat_seconds = patience_seconds / _BEATS_IN_PATIENCE
        self._numbers = itertools.count(1)
        self._wanted: dict[str, storage.ProfileWanted] = {}
        self._group: list[Job] | None = None
        self._changed = threading.Condition()
        self._jobs: deque[Job] = deque()
        self._claims: dict[str, storage.ProfileWanted] = {}
        self._answers: list[tuple[Request | None, Input]] = []
        self._failures = 0
        self._told_at: float | None = None
        self._closing = False
        self._spooler = Spooler(self.site.seat.spool, self.site.boot.id, server, self._report)
        self._thread = threading.Thread(target=self._work, name="mobwright storage", daemon=True)
        self._thread.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def request(self, request: Request) -> None:
        if isinstance(request, storage.ProfileWanted):
            self._wanted[request.player] = request
        elif isinstance(request, storage.ProfileReleased):
            self._wanted.pop(request.player, None)
        with self.together():
            assert self._group is not None
            self._group.append(Job(next(self._numbers), request, follows=bool(self._group)))

    @contextlib.contextmanager
    def together(self) -> Iterator[None]:
        """All that is requested inside goes into one transaction."""
        if self._group is not None:
            yield
            return
        group: list[Job] = []
        self._group = group
        try:
            yield
        finally:
            self._group = None
            if group:
                self._spooler.add(_saves_in(group))
                with self._changed:
                    self._jobs += group
                    self._changed.notify_all()

    def answers(self) -> Sequence[Input]:
        with self._changed:
            answers, self._answers = self._answers, []
        # A profile that was read for an earlier visit may be out of date for this one.
        return [
            answer
            for asked, answer in answers
            if not isinstance(asked, storage.ProfileWanted)
            or self._wanted.get(asked.player) is asked
        ]

    def durable(self) -> Future[None]:
        """Done once no crash can lose the saves so far. Show players their results no sooner."""
        return self._spooler.durable()

    def wait(self, seconds: float) -> bool:
        """For a driver that is not in real time: whether all that was asked is done by then."""
        with self._changed:
            return self._changed.wait_for(lambda: not (self._jobs or self._claims), seconds)

    def close(self) -> None:
        """Saves what is waiting; or, if the database is down, keeps that for the next start."""
        with self._changed:
            was_closed, self._closing = self._closing, True
            self._changed.notify_all()
        if was_closed:
            return
        self._thread.join()
        saves, file = len(_saves_in(self._jobs)), self.site.seat.spool.file
        try:
            with failing_as(f"{file} cannot be written, so the latest saves are lost"):
                self._spooler.close()
            if saves:
                self._report(f"{saves:,} saves wait in {file} for the next start")
        finally:
            # While the spool is there, only the boot's row says how much of it the database has.
            self.site.close(sign_off=not (self._failures or self.site.seat.spool.size))

    def _work(self) -> None:
        while True:
            with self._changed:
                pause = POLL_SECONDS if self._claims else self._beat_seconds
                self._changed.wait_for(lambda: self._jobs or self._closing, pause)
                jobs, closing = self._next_batch(), self._closing
            if closing and not jobs:
                return
            try:
                self._run(jobs)
            except Exception as error:
                self._note_failure(error)
                if closing and self._failures > 1:
                    return
                time.sleep(_RETRY_SECONDS)

    def _next_batch(self) -> list[Job]:
        waiting = iter(self._jobs)
        batch = list(itertools.islice(waiting, _JOBS_A_BATCH))
        return batch + list(itertools.takewhile(lambda job: job.follows, waiting))

    def _run(self, jobs: Sequence[Job]) -> None:
        claims = dict(self._claims)
        with self.site.engine.begin() as db:
            answers = Batch(db, self.site.boot, self._server, claims).run(jobs)
        if self._told_at is not None:
            self._report(f"{self.site.name} is back, and saving goes on", "info")
        self._failures, self._told_at = 0, None
        if jobs:
            self._spooler.note_stored(jobs[-1].number)
        with self._changed:
            for _ in jobs:
                self._jobs.popleft()
            self._claims = claims
            self._answers += answers
            self._changed.notify_all()

    def _note_failure(self, error: Exception) -> None:
        """A first failure is usually two servers colliding, which the next try settles."""
        self._failures += 1
        self.site.boot.stop_watching()
        now = time.monotonic()
        if self._failures > 1 and (
            self._told_at is None or now > self._told_at + _REMINDER_SECONDS
        ):
            self._told_at = now
            problem = f"{self.site.name} cannot be written to ({cause_of(error)})"
            self._report(f"{problem}; changes wait in {self.site.state} until it can")

    def _report(self, message: str, level: str = "error") -> None:
        with self._changed:
            self._answers.append((None, storage.StorageReport(message, level)))


def _saves_in(jobs: Iterable[Job]) -> list[tuple[int, Save]]:
    return [(job.number, job.request) for job in jobs if isinstance(job.request, Save)]
