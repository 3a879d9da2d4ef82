"""A site is an open database, together with this process's seat and boot."""

import contextlib
import time
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock
from sqlalchemy import Connection, Engine

from mobwright.storage import formats, seats
from mobwright.storage.batches import Batch, Job
from mobwright.storage.boots import Boot
from mobwright.storage.engines import name_of
from mobwright.storage.errors import StorageError, failing_as

FILE_NAME = "mobwright.db"
PATIENCE_SECONDS = 15.0
"""For how long another process must be silent before its players are taken."""
POLL_SECONDS = 0.1


class Site:
    def __init__(self, state: Path, url: str = "", patience_seconds: float = PATIENCE_SECONDS):
        self.state = state
        with failing_as(f"{state} cannot be the state folder"):
            state.mkdir(parents=True, exist_ok=True)
            self.seat = seats.first_free(state)
        try:
            self.engine = formats.open_server(url) if url.strip() else _open_file(state)
            self.name = name_of(self.engine) if url.strip() else str(state / FILE_NAME)
            self.boot = Boot(self.seat.id, patience_seconds)
            with failing_as(f"the unsaved progress in {state} cannot be read"):
                self._save_spool(self.seat)
                for seat in seats.abandoned(state):
                    self._save_spool(seat)
            with self.transaction() as db:
                self.boot.begin(db)
        except BaseException:
            self.seat.leave()
            raise

    @contextlib.contextmanager
    def transaction(self) -> Iterator[Connection]:
        with failing_as(f"{self.name} cannot be written to"), self.engine.begin() as db:
            yield db

    def is_in_use_elsewhere(self) -> bool:
        """Whether another process is using it. Waits until each has beaten or is declared dead."""
        first: dict[str, int] = {}
        while True:
            with self.transaction() as db:
                others = self.boot.others(db)
            if not others or any(first.setdefault(it, n) != n for it, n in others.items()):
                return bool(others)
            time.sleep(POLL_SECONDS)

    def close(self, *, sign_off: bool = True) -> None:
        """Unless it signs off, other processes treat this one as killed."""
        if sign_off:
            with contextlib.suppress(StorageError), self.transaction() as db:
                self.boot.end(db)
        self.engine.dispose()
        self.seat.leave()

    def _save_spool(self, seat: seats.Seat) -> None:
        if lines := seat.spool.read():
            # In the old boot's name, which still holds its players and knows what it has saved.
            old = Boot(seat.id, PATIENCE_SECONDS, lines[0].boot)
            jobs = [Job(*save) for unsaved in lines for save in unsaved.saves]
            with self.transaction() as db:
                Batch(db, old, lines[0].server, {}).run(jobs)
            seat.spool.clear()
            with self.transaction() as db:
                old.end(db)


def _open_file(state: Path) -> Engine:
    file = state / FILE_NAME
    with FileLock(state / "opening.lock"):
        if not file.exists():
            # A log that was left by a file which is gone would be replayed into the new one.
            for log in state.glob(f"{FILE_NAME}-wal"):
                log.replace(state / f"orphan-{time.time_ns()}.wal")
            formats.create_file(file, for_serving=True)
        return formats.open_file(file, queue=state / "writing.lock")
