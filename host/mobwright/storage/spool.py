"""The spool: a file of the saves that the database may not have yet, one `Unsaved` a line."""

import os
from collections.abc import Sequence
from pathlib import Path

import attrs

from mobwright.model.persistence.records import converter
from mobwright.model.protocol.effects import Save
from mobwright.storage.disk import sync_folder, write_durably
from mobwright.storage.errors import StorageError


@attrs.frozen
class Unsaved:
    boot: str
    server: str
    saves: Sequence[tuple[int, Save]]
    """Each with the number of its job, by which the database knows those that it has."""


class Spool:
    def __init__(self, file: Path) -> None:
        self.file = file
        self.size = 0
        """In bytes, of the lines that this process has written whole."""

    def append(self, unsaved: Unsaved) -> None:
        """Returns once it is on the disk. After an `OSError` it may be called again."""
        line = f"{converter.dumps(unsaved)}\n".encode()
        if self.size:
            with self.file.open("r+b") as file:
                file.seek(self.size)
                file.write(line)
                file.truncate()
                os.fsync(file.fileno())
        else:
            draft = self.file.with_suffix(".new")
            write_durably(draft, line)
            draft.replace(self.file)
            sync_folder(self.file.parent)
        self.size += len(line)

    def clear(self) -> None:
        self.file.unlink(missing_ok=True)
        self.size = 0
        sync_folder(self.file.parent)

    def read(self) -> list[Unsaved]:
        """A crash can cut the last line short, but never the first."""
        if not self.file.exists():
            return []
        first, *others = self.file.read_bytes().split(b"\n")
        try:
            return [converter.loads(line, Unsaved) for line in (first, *others[:-1])]
        except (ValueError, ExceptionGroup) as error:
            problem = f"{self.file} holds unsaved progress but is corrupt ({error})"
            raise StorageError(f"{problem}; move it away to go on without it") from error
