"""Reads and writes profiles and server data, inside the caller's transaction."""

import json
import time
from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, Row, Table, delete, insert, select

from mobwright.model.persistence.records import LeaderboardRow, Profile, Record
from mobwright.storage import names, tables
from mobwright.storage.tables import players, scores

_DAMAGED = Record(0, {})
"""No class has a version 0, so the host reports this and leaves it alone."""


def read_profile(db: Connection, player: str) -> Profile:
    rows = db.execute(select(tables.records).filter_by(player=player))
    return Profile({row.kind: _record(row) for row in rows})


def write_record(db: Connection, player: str, kind: str, record: Record) -> None:
    key = {"player": player, "kind": kind}
    _replace(db, tables.records, key, [_payload(record)])
    _replace(db, scores, key, [{"board": b, "score": s} for b, s in record.scores.items()])


def set_aside(db: Connection, boot: str, player: str, kind: str, record: Record) -> None:
    row = {"saved_at": int(time.time()), **_payload(record)}
    _replace(db, tables.set_aside, {"player": player, "kind": kind, "boot": boot}, [row])


def read_page(db: Connection, server: str, kind: str, name: str) -> Record | None:
    row = db.execute(select(tables.pages).filter_by(server=server, kind=kind, name=name)).first()
    return _record(row) if row else None


def write_page(db: Connection, server: str, kind: str, name: str, record: Record | None) -> None:
    key = {"server": server, "kind": kind, "name": name}
    _replace(db, tables.pages, key, [_payload(record)] if record else [])


def ranking(
    db: Connection, kind: str, board: str, skip: int, count: int
) -> tuple[LeaderboardRow, ...]:
    query = (
        select(scores.c.player, players.c.name, scores.c.score)
        .join(players, players.c.id == scores.c.player)
        .where(scores.c.kind == kind, scores.c.board == board, names.owns_name())
        .order_by(scores.c.score.desc(), scores.c.player)
    )
    return tuple(LeaderboardRow(*row) for row in db.execute(query.offset(skip).limit(count)))


def _replace(
    db: Connection, table: Table, key: Mapping[str, str], rows: list[dict[str, Any]]
) -> None:
    db.execute(delete(table).filter_by(**key))
    if rows:
        db.execute(insert(table), [{**key, **row} for row in rows])


def _payload(record: Record) -> dict[str, Any]:
    return {"version": record.version, "data": json.dumps(record.data, separators=(",", ":"))}


def _record(row: Row[Any]) -> Record:
    try:
        return Record(int(row.version), dict(json.loads(row.data)))
    except (TypeError, ValueError):
        return _DAMAGED
