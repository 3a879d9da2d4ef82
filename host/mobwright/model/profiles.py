"""What is stored about a player, or about the server's worlds."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import attrs

T = TypeVar("T")
Upgrade = Callable[[dict[str, Any]], dict[str, Any]]

MAX_KEY_CHARACTERS = 64
MAX_PAGE_NAME_CHARACTERS = 190
MAX_RECORD_BYTES = 1024 * 1024

_SCHEMA_ATTRIBUTE = "__stored_as__"


@attrs.frozen
class Record:
    """One value of a stored class, as JSON values."""

    version: int
    data: Mapping[str, Any]
    scores: Mapping[str, int] = attrs.Factory(dict)
    """The player's places on leaderboards, by the board's name."""


@attrs.frozen
class Profile:
    """A player's records by key. Those that no enabled plugin reads are left untouched."""

    records: Mapping[str, Record] = attrs.Factory(dict)


@attrs.frozen
class LeaderboardRow:
    """One row of a leaderboard."""

    player: str
    name: str
    score: int


@attrs.frozen
class Schema:
    key: str
    upgrades: tuple[Upgrade, ...]

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1


def stored(key: str, *upgrades: Upgrade) -> Callable[[type[T]], type[T]]:
    """Marks a frozen attrs class, whose fields all have defaults, as data that is stored.

    The first upgrade turns the data of version 1 into that of version 2, and so on. If the class
    has a property `scores`, which gives whole numbers by a board's name, players can be ranked.
    """
    if not 0 < len(key) <= MAX_KEY_CHARACTERS:
        raise ValueError(f"a key has 1 to {MAX_KEY_CHARACTERS} characters, unlike {key!r}")

    def mark(cls: type[T]) -> type[T]:
        setattr(cls, _SCHEMA_ATTRIBUTE, Schema(key, upgrades))
        return cls

    return mark


def schema_of(cls: type) -> Schema:
    schema: Schema | None = getattr(cls, _SCHEMA_ATTRIBUTE, None)
    if schema is None:
        raise TypeError(f"{cls.__name__} is not stored data: decorate it with @stored(key)")
    return schema
