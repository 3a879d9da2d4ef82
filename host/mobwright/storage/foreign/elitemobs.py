"""EliteMobs' `data/player_data.db`, or the same tables in MySQL. Any column may be absent."""

from collections import defaultdict
from pathlib import Path
from typing import Literal

from sqlalchemy import Connection, inspect

from mobwright.model.persistence.imports import ForeignPlayer, ImportSource, Row
from mobwright.storage.engines import mysql_engine, name_of, sqlite_engine
from mobwright.storage.errors import StorageError
from mobwright.storage.foreign.ledger import Ledger, uuid_in
from mobwright.storage.foreign.sources import is_url, reading, rows_of

StartLevel = int | Literal["highest-kill"] | None

_PLAYERS = "PlayerData"
_OTHER_TABLES = ("PlayerClassProfile", "PlayerClassProgress")
_HIGHEST_START_LEVEL = 100


def read_elitemobs(source: str, start_level: StartLevel) -> Ledger:
    """`source` is a file or a MySQL URL. `start_level` is for a database from before the skills."""
    if is_url(source):
        engine = mysql_engine(source)
        source = name_of(engine)
    elif Path(source).is_file():
        engine = sqlite_engine(Path(source), read_only=True)
    else:
        raise StorageError(f"there is no file {source}; it is usually data/player_data.db")
    with reading(engine, source) as db:
        players, others = _rows(db, _PLAYERS), {name: _rows(db, name) for name in _OTHER_TABLES}
    if players is None:
        raise StorageError(f"{source} is not EliteMobs' database: it has no table {_PLAYERS}")
    has_skills = not players or any(column.startswith("SkillXP_") for column in players[0])
    if not has_skills and start_level is None:
        raise StorageError(
            f"{source} is from before EliteMobs had skills, so its veterans would start at level "
            "1; choose their level with --start-level N or --start-level highest-kill"
        )
    if has_skills and start_level is not None:
        raise StorageError(
            f"{source} holds skill XP, so --start-level does not apply; leave it out"
        )

    theirs: defaultdict[str | None, dict[str, list[Row]]] = defaultdict(dict)
    for name, rows in others.items():
        for row in rows or ():
            theirs[uuid_in(row.get("PlayerUUID"))].setdefault(name, []).append(row)
    ledger = Ledger(ImportSource.ELITEMOBS)
    # The table has no dates, but a later row is of a player who came later.
    for recency, row in enumerate(players, -len(players)):
        place = str(row.get("PlayerUUID"))
        if (player_id := uuid_in(place)) is None:
            ledger.skipped.append((place, "that is not a UUID"))
            continue
        name = str(row.get("DisplayName") or player_id)
        player = ForeignPlayer(
            id=player_id, name=name, place=place, fields=row, tables=theirs[player_id]
        )
        player.fields_read |= {"PlayerUUID", "DisplayName"}
        if start_level == "highest-kill":
            best = int(player.number("HighestLevelKilled"))
            player.start_level = min(max(best, 1), _HIGHEST_START_LEVEL)
            if best > _HIGHEST_START_LEVEL:
                player.note_cap("HighestLevelKilled", best, _HIGHEST_START_LEVEL)
        else:
            player.start_level = start_level
        ledger.add(player, recency)
    return ledger


def _rows(db: Connection, wanted: str) -> list[Row] | None:
    for name in inspect(db).get_table_names():
        if name.lower() == wanted.lower():
            return list(rows_of(db, name))
    return None
