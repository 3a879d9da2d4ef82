"""A backup is a SQLite file of the same format, whichever database it was made from."""

import shutil
import tempfile
from collections import Counter
from pathlib import Path

from sqlalchemy import Connection, delete, insert, null, select

from mobwright.storage import formats, tables
from mobwright.storage.engines import snapshot, sqlite_engine
from mobwright.storage.errors import StorageError, failing_as
from mobwright.storage.site import Site

_ROWS_AT_ONCE = 1000
_KEPT = [table for table in tables.metadata.sorted_tables if table is not tables.boots]


def back_up(site: Site, file: Path) -> Counter[str]:
    """Writes the data as it was at one moment, and counts each table's rows. Servers play on."""
    if file.exists():
        raise StorageError(f"{file} exists, and a backup overwrites nothing; choose another name")
    with (
        failing_as(f"the backup cannot be written to {file}"),
        tempfile.TemporaryDirectory(dir=file.parent, prefix=".backup-") as folder,
    ):
        draft = Path(folder, "draft.db")
        formats.create_file(draft, for_serving=False)
        engine = sqlite_engine(draft)
        with snapshot(site.engine) as source, engine.begin() as target:
            counts = _copy(source, target)
        engine.dispose()
        draft.replace(file)
    return counts


def restore(site: Site, file: Path, spare: Path) -> Counter[str]:
    """Replaces all data, in one transaction. If there was any, it is first backed up to `spare`."""
    if not file.is_file():
        raise StorageError(f"there is no backup at {file}")
    formats.check_file(file, "Nothing was restored")
    if site.has_company():
        raise StorageError(f"a server is using {site.name}; stop it, then restore")
    with failing_as("nothing was restored"), tempfile.TemporaryDirectory() as folder:
        # An older backup is upgraded, so that is done to a copy.
        copy = Path(shutil.copyfile(file, Path(folder, "backup.db")))
        if (log := Path(f"{file}-wal")).exists():
            shutil.copyfile(log, f"{copy}-wal")
        engine = formats.open_file(copy)
        with snapshot(site.engine) as db:
            has_data = any(db.execute(select(table).limit(1)).first() for table in _KEPT)
        if has_data:
            back_up(site, spare)
        with engine.begin() as source, site.engine.begin() as target:
            for table in _KEPT:
                target.execute(delete(table))
            counts = _copy(source, target)
        engine.dispose()
    return counts


def _copy(source: Connection, target: Connection) -> Counter[str]:
    counts: Counter[str] = Counter()
    for table in _KEPT:
        columns = (null().label(it.name) if it is tables.players.c.holder else it for it in table.c)
        query = select(*columns).select_from(table).execution_options(yield_per=_ROWS_AT_ONCE)
        for rows in source.execute(query).mappings().partitions():
            target.execute(insert(table), [dict(row) for row in rows])
            counts[table.name.removeprefix("mobwright_")] += len(rows)
    return counts
