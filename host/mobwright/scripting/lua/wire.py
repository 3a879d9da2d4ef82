"""The flat form in which values cross between Lua and Python. prelude/bridge.lua is the other end.

Python never touches a Lua table or function: reading one can run a script's metamethods with no
limits, and a failure there ends the process. So a script's values arrive as a run of numbers,
strings and the markers below, and ours leave as a tag and a few scalars.
"""

import enum
import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar

import attrs

from mobwright.model.world.geometry import Location, Vec

MAX_STRING_BYTES = 16_384

AS_THEY_ARE = frozenset({type(None), bool, int, float})
"""The types that need no conversion in either direction."""

C = TypeVar("C")
Packet = tuple[object, ...]


class Marker(enum.Enum):
    TABLE = "keys and values follow, until END"
    END = "the end of a table"
    FUNCTION = "its id and its line follow"
    LOCATION = "world, x, y, z, yaw and pitch follow"
    VECTOR = "x, y and z follow"
    GATHERED = "the tokens of this call were sent ahead"
    # These stand for a value where only a scalar was asked for.
    A_TABLE = "table"
    A_FUNCTION = "function"
    A_THREAD = "thread"


_FIELDS = {
    Marker.LOCATION: ("world", "x", "y", "z", "yaw", "pitch"),
    Marker.VECTOR: ("x", "y", "z"),
}


class ScriptError(Exception):
    """A mistake in a call to the API. The script gets it as an ordinary Lua error."""


class StopError(Exception):
    """The script has gone too far, and is stopped with no chance to catch it."""


@attrs.define(eq=False)
class Callback:
    """A script's function. Lua lets go of it when Python does."""

    id: int
    line: int
    released: list[int] = attrs.field(repr=False)

    def __del__(self) -> None:
        self.released.append(self.id)


def unflatten(tokens: tuple[Any, ...], released: list[int]) -> list[Any]:
    """The values in a run of tokens. A table becomes a dict; that of a list has the keys 1 to n."""
    stream = iter(tokens)
    return [it if type(it) in AS_THEY_ARE else _read(it, stream, released) for it in stream]


def _read(token: Any, stream: Iterator[Any], released: list[int]) -> Any:
    if type(token) is bytes:
        if len(token) > MAX_STRING_BYTES:
            raise ScriptError(f"a string is past the limit of {MAX_STRING_BYTES:,} bytes")
        return token.decode("utf-8", "replace")
    if type(token) is not Marker:
        return token
    if token is Marker.TABLE:
        return _read_table(stream, released)
    if token is Marker.FUNCTION:
        return Callback(next(stream), next(stream), released)
    if fields := _FIELDS.get(token):
        # The names come first, so that `zip` takes no token after the last.
        return {
            name: it if type(it) in AS_THEY_ARE else _read(it, stream, released)
            for name, it in zip(fields, stream, strict=False)
        }
    return token


def _read_table(stream: Iterator[Any], released: list[int]) -> dict[Any, Any]:
    """Numbers come first and each sort is in order, since Lua's own differs between processes."""
    numbered, named, end = {}, {}, Marker.END
    while (key := next(stream)) is not end:
        if type(value := next(stream)) not in AS_THEY_ARE:
            value = _read(value, stream, released)
        if type(key) is bytes:
            named[_read(key, stream, released)] = value
        else:
            numbered[key] = value
    return dict(sorted(numbered.items()) + sorted(named.items()))


def pack(value: object, wrap: Callable[[C, object], Packet], call: C) -> Packet:
    """`wrap` deals with whatever is not plain data. A tuple is several Lua values."""
    if isinstance(value, Location):
        world = encode(value.world)
        return b"location", world, value.x, value.y, value.z, value.yaw, value.pitch
    if value is None or isinstance(value, (int, float)):
        return b"value", value
    if isinstance(value, str):
        return b"value", encode(value)
    if isinstance(value, Vec):
        return b"vector", value.x, value.y, value.z
    if isinstance(value, (list, tuple)):
        tag = b"list" if isinstance(value, list) else b"values"
        return tag, _items(value, wrap, call), len(value)
    if isinstance(value, Mapping):
        return b"map", _items(itertools.chain.from_iterable(value.items()), wrap, call), len(value)
    return wrap(call, value)


def _items(values: Iterable[object], wrap: Callable[[C, object], Packet], call: C) -> "Items":
    return Items(pack(value, wrap, call) for value in values)


@attrs.frozen
class Items:
    """The members of a list or a map, which Lua asks for one by one."""

    packets: Iterator[Packet]


def count_values(value: object) -> int:
    """Those in it that are no list or table themselves."""
    if isinstance(value, dict):
        return sum(map(count_values, value.values()))
    return sum(map(count_values, value)) if isinstance(value, list | tuple) else 1


def encode(text: str) -> bytes:
    return text.encode("utf-8", "replace")[:MAX_STRING_BYTES]
