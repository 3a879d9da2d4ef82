"""A process's place in the state folder, where it leaves what the database could not take."""

import hashlib
import itertools
import os
import socket
from collections.abc import Sequence
from pathlib import Path

import attrs
from filelock import FileLock, Timeout

from mobwright.model.effects import Save
from mobwright.model.records import converter
from mobwright.storage.errors import StorageError


@attrs.frozen
class Unsaved:
    boot: str
    server: str
    saves: Sequence[tuple[int, Save]]


class Seat:
    """The first that no running process has. A restart gets its own back, so it need not wait."""

    def __init__(self, state: Path) -> None:
        for number in itertools.count():
            self._lock = FileLock(state / f"seat-{number}.lock", blocking=False, thread_local=False)
            try:
                self._lock.acquire()
            except Timeout:
                continue
            break
        place = f"{socket.gethostname()} {state.resolve()} {number}"
        self.id = hashlib.sha256(os.fsencode(place)).hexdigest()
        self.unsaved_file = state / f"unsaved-{number}.json"

    def leave(self) -> None:
        self._lock.release()

    def keep(self, unsaved: Unsaved) -> None:
        draft = self.unsaved_file.with_suffix(".new")
        with draft.open("w", encoding="utf-8") as file:
            file.write(converter.dumps(unsaved))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self.unsaved_file)

    def kept(self) -> Unsaved | None:
        if not self.unsaved_file.exists():
            return None
        try:
            return converter.loads(self.unsaved_file.read_bytes(), Unsaved)
        except (ValueError, ExceptionGroup) as error:
            problem = f"{self.unsaved_file} holds unsaved progress but is corrupt ({error})"
            raise StorageError(f"{problem}; move it away to go on without it") from error
