"""Players' stored data. The engine only holds it: loading is an input, and saving an effect."""

import contextlib
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, TypeVar

import attrs
from cattrs.preconf.json import make_converter

from mobwright.model.effects import ItemGranted, Save
from mobwright.model.entities import Player
from mobwright.model.limits import RefusedError
from mobwright.model.profiles import Profile, Record, schema_of

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

T = TypeVar("T")

_json = make_converter()


@attrs.define
class _Loaded:
    records: dict[str, Record]
    values: dict[type, Any] = attrs.Factory(dict)
    """None stands for a record that cannot be read, and so must not be overwritten."""


class Profiles:
    def __init__(self, engine: "Engine") -> None:
        self._engine = engine
        self._loaded: dict[str, _Loaded] = {}
        self._changed: dict[str, dict[str, Record]] = {}
        self._grants: list[ItemGranted] = []
        self._unconfirmed: dict[str, dict[str, tuple[int, Record]]] = {}
        self._saves = 0
        self._holds = 0

    def load(self, player: Player, profile: Profile) -> None:
        if player.id in self._loaded:
            raise RefusedError(f"{player.name}'s profile has already been loaded")
        # A player who comes straight back may bring a profile from before their last save.
        newer = {key: record for key, (_, record) in self._unconfirmed.get(player.id, {}).items()}
        self._loaded[player.id] = _Loaded({**profile.records, **newer})

    def unload(self, player: Player) -> None:
        self.save()
        self._loaded.pop(player.id, None)

    def is_loaded(self, player: Player) -> bool:
        return player.id in self._loaded

    def get(self, player: Player, cls: type[T]) -> T | None:
        loaded = self._loaded.get(player.id)
        if loaded is None:
            return None
        if cls not in loaded.values:
            loaded.values[cls] = self._read(player, cls, loaded.records.get(schema_of(cls).key))
        value: T | None = loaded.values[cls]
        return value

    def _read(self, player: Player, cls: type[T], record: Record | None) -> T | None:
        schema = schema_of(cls)
        if record is None:
            return cls()
        try:
            if not 1 <= record.version <= schema.version:
                raise ValueError(f"its version is {record.version}, and ours is {schema.version}")
            data = dict(record.data)
            for upgrade in schema.upgrades[record.version - 1 :]:
                data = upgrade(data)
            return _json.structure(data, cls)
        except Exception as error:
            problem = f"{player.name}'s {schema.key} data cannot be read, and is left as it is"
            self._engine.display.log(f"{problem}: {error}", "error")
            return None

    def put(self, player: Player, value: object) -> None:
        schema = schema_of(type(value))
        if self.get(player, type(value)) is None:
            raise RefusedError(f"{player.name}'s {schema.key} data has not been loaded")
        record = Record(schema.version, _json.unstructure(value))
        self._loaded[player.id].values[type(value)] = value
        self._changed.setdefault(player.id, {})[schema.key] = record

    def note_grant(self, grant: ItemGranted) -> None:
        self._grants.append(grant)

    @contextlib.contextmanager
    def one_save(self) -> Iterator[None]:
        """All that changes inside goes into one save, even if it sets off another kill."""
        self._holds += 1
        try:
            yield
        finally:
            self._holds -= 1
            self.save()

    def save(self) -> None:
        if self._holds or not (self._changed or self._grants):
            return
        self._saves += 1
        for player_id, records in self._changed.items():
            waiting = self._unconfirmed.setdefault(player_id, {})
            waiting |= {key: (self._saves, record) for key, record in records.items()}
        self._engine.emit(Save(self._saves, self._changed, tuple(self._grants)))
        self._changed, self._grants = {}, []

    def confirm(self, number: int) -> None:
        for player_id, waiting in list(self._unconfirmed.items()):
            later = {key: entry for key, entry in waiting.items() if entry[0] > number}
            if later:
                self._unconfirmed[player_id] = later
            else:
                del self._unconfirmed[player_id]
