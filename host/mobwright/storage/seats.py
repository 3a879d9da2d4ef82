"""A seat is a process's numbered slot in the state folder: a lock, and a spool of its saves."""

import contextlib
import hashlib
import itertools
import os
import socket
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock, Timeout

from mobwright.storage.spool import Spool


class Seat:
    """Raises `Timeout` if a running process has it."""

    def __init__(self, state: Path, number: int) -> None:
        self._lock = FileLock(state / f"seat-{number}.lock", blocking=False, thread_local=False)
        self._lock.acquire()
        place = f"{socket.gethostname()} {state.resolve()} {number}"
        self.id = hashlib.sha256(os.fsencode(place)).hexdigest()
        self.spool = Spool(state / f"unsaved-{number}.json")

    def leave(self) -> None:
        self._lock.release()


def first_free(state: Path) -> Seat:
    """A restarted process gets its old seat, so it need not wait for the old boot to time out."""
    for number in itertools.count():
        with contextlib.suppress(Timeout):
            return Seat(state, number)
    raise AssertionError


def abandoned(state: Path) -> Iterator[Seat]:
    """The seats with a spool but no process. Each is locked until the next is yielded."""
    for file in sorted(state.glob("unsaved-*.json")):
        try:
            seat = Seat(state, int(file.stem.removeprefix("unsaved-")))
        except (Timeout, ValueError):
            continue
        try:
            yield seat
        finally:
            seat.leave()
