"""mcMMO's tables in MySQL. Old versions lack the column `uuid` and the later skills."""

from collections.abc import Collection, Iterator

import attrs
from sqlalchemy import Connection, inspect

from mobwright.model.persistence.imports import Row
from mobwright.storage.errors import StorageError
from mobwright.storage.foreign.sources import rows_of

_IDENTIFYING_COLUMNS = {
    "users": {"id", "user"},
    "skills": {"user_id", "mining"},
    "experience": {"user_id", "mining"},
}
"""Every version has these. Other plugins have tables with the same names."""
_SETTING = "MySQL.Database.TablePrefix in mcMMO's config.yml"


@attrs.frozen
class User:
    place: str
    row: Row
    figures: Row
    """Such as `MINING.level` and `MINING.xp`."""


def users_in(db: Connection, prefix: str, skills: Collection[str]) -> Iterator[User]:
    """Oldest first. One with no row of levels or of XP has just no such figures."""
    users = sorted(rows_of(db, f"{prefix}users"), key=lambda row: int(str(row["id"])))
    figures: dict[object, dict[str, object]] = {row["id"]: {} for row in users}
    for table, part in (("skills", "level"), ("experience", "xp")):
        fields = {skill.lower(): f"{skill}.{part}" for skill in skills}
        for row in rows_of(db, prefix + table):
            if (theirs := figures.get(row["user_id"])) is not None:
                theirs.update((fields[column], row[column]) for column in fields if column in row)
    return (User(f"{prefix}users id {row['id']}", row, figures[row["id"]]) for row in users)


def prefix_in(db: Connection, source: str, chosen: str | None) -> str:
    found = _prefixes(db)
    if chosen in found:
        return str(chosen)
    # A server on Windows keeps the names of tables in lower case.
    fitting = [prefix for prefix in found if chosen is None or prefix == chosen.lower()]
    if len(fitting) == 1:
        return fitting[0]
    listed = ", ".join(map(repr, found))
    if fitting:
        raise StorageError(
            f"{source} has several sets of mcMMO's tables, with the prefixes {listed}; choose one "
            f"with --table-prefix, as {_SETTING} has it"
        )
    if found:
        raise StorageError(
            f"{source} has no mcMMO tables with the prefix {chosen!r}, only with {listed}; "
            f"give --table-prefix as {_SETTING} has it"
        )
    raise StorageError(
        f"{source} lacks mcMMO's tables users, skills and experience, under any --table-prefix; "
        "check the database's name, and that this user may read all three"
    )


def _prefixes(db: Connection) -> list[str]:
    inspector = inspect(db)
    names = set(inspector.get_table_names())

    def has(name: str, columns: set[str]) -> bool:
        return columns <= {column["name"] for column in inspector.get_columns(name)}

    return sorted(
        prefix
        for prefix in (name.removesuffix("users") for name in names if name.endswith("users"))
        if all(prefix + table in names for table in _IDENTIFYING_COLUMNS)
        and all(has(prefix + table, columns) for table, columns in _IDENTIFYING_COLUMNS.items())
    )
