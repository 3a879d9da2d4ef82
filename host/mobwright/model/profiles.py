"""What is stored about a player."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import attrs

T = TypeVar("T")
Upgrade = Callable[[dict[str, Any]], dict[str, Any]]

_SCHEMA_ATTRIBUTE = "__stored_as__"


@attrs.frozen
class Record:
    """One plugin's data about one player, as JSON values."""

    version: int
    data: Mapping[str, Any]


@attrs.frozen
class Profile:
    """A player's records by key. Those that no enabled plugin reads are left untouched."""

    records: Mapping[str, Record] = attrs.Factory(dict)


@attrs.frozen
class Schema:
    key: str
    upgrades: tuple[Upgrade, ...]

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1


def stored(key: str, *upgrades: Upgrade) -> Callable[[type[T]], type[T]]:
    """Marks a frozen attrs class, whose fields all have defaults, as data stored for each player.

    The first upgrade turns the data of version 1 into that of version 2, and so on.
    """

    def mark(cls: type[T]) -> type[T]:
        setattr(cls, _SCHEMA_ATTRIBUTE, Schema(key, upgrades))
        return cls

    return mark


def schema_of(cls: type) -> Schema:
    schema: Schema | None = getattr(cls, _SCHEMA_ATTRIBUTE, None)
    if schema is None:
        raise TypeError(f"{cls.__name__} is not stored data: decorate it with @stored(key)")
    return schema
