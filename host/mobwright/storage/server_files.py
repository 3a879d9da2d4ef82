"""The files that the bundled server keeps in the state folder, as a backup and a restore see them.

The server appends each tick's changes to `journal/`. Now and then it replaces the other files, each
whole, and then deletes what they cover of the journal. So what is on the disk at any one instant
is consistent, and the server opens a copy of it as it would after a crash.
"""

import contextlib
import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath

from mobwright.storage.disk import sync_folder, write_durably
from mobwright.storage.errors import StorageError

JOURNAL = "journal"
CHECKPOINTED = ("players", "worlds", "server")
RESTORING = "restoring"
"""While this folder exists, the database and the files may be of different moments."""

_FOLDERS = (*CHECKPOINTED, JOURNAL)
_DRAFT = ".new"

Listing = dict[str, tuple[int, int, int]]
"""Each file's size, time and inode, by its path in the state folder."""


def listing(state: Path, folders: Iterable[str]) -> Listing:
    """It follows links, since operators link their worlds in."""
    found: Listing = {}
    for folder in folders:
        for parent, _, names in os.walk(state / folder, onerror=_unless_missing, followlinks=True):
            inside = Path(parent).relative_to(state).as_posix()
            for name in (it for it in names if not it.endswith(_DRAFT)):
                with contextlib.suppress(FileNotFoundError):
                    status = Path(parent, name).stat()
                    found[f"{inside}/{name}"] = status.st_size, status.st_mtime_ns, status.st_ino
    return found


def _unless_missing(error: OSError) -> None:
    if not isinstance(error, FileNotFoundError):
        raise error


def exist(state: Path) -> bool:
    return bool(listing(state, _FOLDERS))


def require_whole(state: Path) -> None:
    if (state / RESTORING).exists():
        raise StorageError(f"a restore into {state} did not finish; run `mobwright restore` again")


@contextlib.contextmanager
def server_kept_out(state: Path) -> Iterator[None]:
    """Holds the lock that a running server does. Java sees no other kind of lock than these."""
    with (state / "server.lock").open("ab") as file:
        try:
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                os.lockf(file.fileno(), os.F_TLOCK, 0)
        except OSError:
            raise StorageError(f"a server is using {state}; stop it, then restore") from None
        yield


def unpack(files: Iterable[tuple[str, bytes]], folder: Path) -> int:
    """Returns how many there were."""
    count = 0
    for name, data in files:
        parts = PurePosixPath(name).parts
        file = folder.joinpath(*parts)
        is_inside = ".." not in parts and file.resolve().is_relative_to(folder.resolve())
        if not (len(parts) > 1 and parts[0] in _FOLDERS and is_inside):
            raise StorageError(f"the backup holds {name!r}, which is no file of a server")
        file.parent.mkdir(parents=True, exist_ok=True)
        write_durably(file, data)
        count += 1
    for parent, _, _ in os.walk(folder):
        sync_folder(Path(parent))
    return count


def swap(state: Path, unpacked: Path) -> None:
    """Puts those files in the place of the server's. A link is removed, and its target is left."""
    for name in _FOLDERS:
        old = state / name
        if old.is_symlink():
            old.unlink()
        elif old.exists():
            shutil.rmtree(old)
        if (unpacked / name).exists():
            (unpacked / name).rename(old)
    sync_folder(state)
