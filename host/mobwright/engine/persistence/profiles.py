"""Players' stored data, while they are online."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

import attrs

from mobwright.engine.base.context import Part
from mobwright.engine.persistence.saves import Saves
from mobwright.model.limits import RefusedError
from mobwright.model.persistence import storage
from mobwright.model.persistence.records import (
    LeaderboardRow,
    Profile,
    Record,
    UnreadableError,
    record_of,
    schema_of,
    value_of,
)
from mobwright.model.world.entities import Player

T = TypeVar("T")


@attrs.define
class _Loaded:
    records: dict[str, Record]
    values: dict[type, Any] = attrs.Factory(dict)
    """None stands for a record that cannot be read, and so must not be overwritten."""


class Profiles(Part):
    _saves: Saves
    _loaded: dict[str, _Loaded] = attrs.Factory(dict)
    _tickets: Iterator[int] = attrs.Factory(lambda: itertools.count(1))
    _waiting: dict[int, Callable[[Any], object]] = attrs.Factory(dict)

    def load(self, player: Player, profile: Profile) -> None:
        if player.id in self._loaded:
            raise RefusedError(f"{player.name}'s profile has already been loaded")
        # A player who comes straight back may bring a profile from before their last save.
        newer = {
            key: record for key, (_, record) in self._saves.unconfirmed.get(player.id, {}).items()
        }
        self._loaded[player.id] = _Loaded({**profile.records, **newer})

    def unload(self, player: Player) -> None:
        self._saves.ask_after_saving(storage.ProfileReleased(player.id))
        self._saves.flush()
        self._loaded.pop(player.id, None)

    def discard(self, player: Player) -> None:
        """Forgets a copy that is out of date. They earn nothing until they join again."""
        self._loaded.pop(player.id, None)
        self._saves.unconfirmed.pop(player.id, None)

    def is_loaded(self, player: Player) -> bool:
        return player.id in self._loaded

    def get(self, player: Player, cls: type[T]) -> T | None:
        loaded = self._loaded.get(player.id)
        if loaded is None:
            return None
        if cls not in loaded.values:
            record = loaded.records.get(schema_of(cls).key)
            loaded.values[cls] = self._read(player.name, cls, record)
        value: T | None = loaded.values[cls]
        return value

    def _read(self, owner: str, cls: type[T], record: Record | None) -> T | None:
        try:
            return value_of(record, cls)
        except UnreadableError as error:
            problem = f"{owner}'s {schema_of(cls).key} data cannot be read, and is left as it is"
            self._display.log(f"{problem}: {error}", "error")
            return None

    def put(self, player: Player, value: object) -> None:
        key = schema_of(type(value)).key
        if self.get(player, type(value)) is None:
            raise RefusedError(f"{player.name}'s {key} data has not been loaded")
        record = record_of(value)
        self._loaded[player.id].values[type(value)] = value
        self._saves.records.setdefault(player.id, {})[key] = record

    def look_up(
        self, name: str, cls: type[T], then: Callable[[tuple[str, T] | None], object]
    ) -> None:
        def read(found: storage.PlayerFound) -> None:
            record = found.profile.records.get(schema_of(cls).key)
            value = self._read(found.name, cls, record) if found.name else None
            then((found.name, value) if found.name and value is not None else None)

        self._saves.ask_after_saving(storage.PlayerSought(self._ticket(read), name))

    def rank(
        self,
        cls: type,
        board: str,
        then: Callable[[Sequence[LeaderboardRow]], object],
        *,
        skip: int = 0,
        count: int = 10,
    ) -> None:
        if not (0 <= skip < 2**31 and 0 < count <= 1000):
            raise RefusedError("a ranking has 1 to 1,000 rows, and skips fewer than 2^31")
        ticket = self._ticket(lambda found: then(found.standings))
        request = storage.RankingWanted(ticket, schema_of(cls).key, board, skip, count)
        self._saves.ask_after_saving(request)

    def _ticket(self, then: Callable[[Any], object]) -> int:
        ticket = next(self._tickets)
        self._waiting[ticket] = self._hooks.guard.on_behalf(then)
        return ticket

    def answer(self, found: storage.PlayerFound | storage.RankingFound) -> None:
        if then := self._waiting.pop(found.ticket, None):
            then(found)
