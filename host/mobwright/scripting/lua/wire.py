"""The flat form in which values cross between Lua and Python. prelude/bridge.lua is the other end.

Python never touches a Lua table or function: reading one can run a script's metamethods with no
limits, and a failure there ends the process. So a script's values arrive as a run of numbers,
strings and the markers below, and ours leave as a tag and a few scalars.
"""

import enum
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import attrs

from mobwright.model.geometry import Location, Vec

MAX_STRING_BYTES = 16_384

Packet = tuple[object, ...]


class Marker(enum.Enum):
    TABLE = "keys and values follow, until END"
    END = "the end of a table"
    FUNCTION = "its id and its line follow"
    LOCATION = "world, x, y, z, yaw and pitch follow"
    VECTOR = "x, y and z follow"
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
    return [_read(token, stream, released) for token in stream]


def _read(token: Any, stream: Iterator[Any], released: list[int]) -> Any:
    if type(token) is bytes:
        if len(token) > MAX_STRING_BYTES:
            raise ScriptError(f"a string is past the limit of {MAX_STRING_BYTES:,} bytes")
        return token.decode(errors="replace")
    if type(token) is not Marker:
        return token
    if token is Marker.FUNCTION:
        return Callback(next(stream), next(stream), released)
    if token is Marker.TABLE:
        table = {}
        while (key := next(stream)) is not Marker.END:
            table[_read(key, stream, released)] = _read(next(stream), stream, released)
        # Lua's own order of keys differs from one process to the next.
        return dict(sorted(table.items(), key=lambda item: (isinstance(item[0], str), item[0])))
    if token in _FIELDS:
        return {name: _read(next(stream), stream, released) for name in _FIELDS[token]}
    return token


def pack(value: object, wrap: Callable[[object], Packet]) -> Packet:
    """`wrap` deals with whatever is not plain data. A tuple is several Lua values."""
    if value is None or isinstance(value, bool | int | float):
        return b"value", value
    if isinstance(value, str):
        return b"value", encode(value)
    if isinstance(value, Location):
        facing = value.direction
        place = encode(value.world), value.x, value.y, value.z, value.yaw, value.pitch
        return b"location", *place, facing.x, facing.y, facing.z
    if isinstance(value, Vec):
        return b"vector", value.x, value.y, value.z
    if isinstance(value, list | tuple):
        tag = b"list" if isinstance(value, list) else b"values"
        return tag, Items(pack(item, wrap) for item in value), len(value)
    if isinstance(value, Mapping):
        return (
            b"map",
            Items(pack(part, wrap) for pair in value.items() for part in pair),
            len(value),
        )
    return wrap(value)


@attrs.frozen
class Items:
    """The members of a list or a map, which Lua asks for one by one."""

    packets: Iterator[Packet]


def encode(text: str) -> bytes:
    return text.encode(errors="replace")[:MAX_STRING_BYTES]
