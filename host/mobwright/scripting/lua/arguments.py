"""Turning a script's values into the types that a member's signature asks for."""

import enum
import math
import types
import typing
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any

import attrs

from mobwright.model import names
from mobwright.model.diagnostics import suggestion
from mobwright.model.entities import Entity
from mobwright.model.geometry import Location, Vec
from mobwright.scripting.lua.wire import Callback, Marker, ScriptError

if TYPE_CHECKING:
    from mobwright.scripting.lua.binding import Call

Reader = Callable[["Call", Any], Any]

_LARGEST_INTEGER = 2**31 - 1


@attrs.frozen
class Named:
    """Marks a string as one of Minecraft's names. With an unknown one the call does nothing."""

    what: str
    known: Callable[[], names.Names]


Material = Annotated[str, Named("material", names.materials)]
EntityType = Annotated[str, Named("entity type", names.entity_types)]
PotionEffect = Annotated[str, Named("potion effect", names.potion_effects)]


class NothingToDoError(Exception):
    """An argument makes the call do nothing, which is no error for the script."""


@attrs.define
class Handle:
    """What stands behind an API table: its subject, and its fields as they were at its making."""

    call: "Call"
    subject: Any
    snapshot: dict[str, object]


def type_name(value: object) -> str:
    """What Lua's `type` would say."""
    if isinstance(value, Marker):
        return value.value
    known = {type(None): "nil", bool: "boolean", int: "number", float: "number", str: "string"}
    return "function" if isinstance(value, Callback) else known.get(type(value), "table")


def wire_code(annotation: Any) -> str:
    """How the prelude is to send it: as a scalar, a location, a vector, or whole."""
    inner = _without_none(annotation)
    if inner in (bool, int, float, str, object) or typing.get_origin(inner) is Annotated:
        return "s"
    return {Location: "l", Vec: "v"}.get(inner, "a")


def reader_for(annotation: Any) -> Reader:
    """`object` takes any scalar as it comes, and `Any` any value, with tables as dicts."""
    inner = _without_none(annotation)
    if inner is not annotation:
        read = reader_for(inner)
        return lambda call, value: None if value is None else read(call, value)
    if annotation in _READERS:
        return _READERS[annotation]
    if typing.get_origin(annotation) is Annotated:
        return _name_reader(annotation.__metadata__[0])
    if typing.get_origin(annotation) is list:
        read_item = reader_for(typing.get_args(annotation)[0])
        return lambda call, value: [read_item(call, item) for item in as_list(_table(value))]
    if issubclass(annotation, Entity):
        return lambda call, value: _entity(call, value, annotation)
    if issubclass(annotation, enum.Enum):
        return lambda call, value: _member(call, value, annotation)
    return _options_reader(annotation)


def as_list(table: dict[Any, Any]) -> list[Any]:
    items: list[Any] = []
    while len(items) + 1 in table:
        items.append(table[len(items) + 1])
    return items


def _without_none(annotation: Any) -> Any:
    if typing.get_origin(annotation) in (types.UnionType, typing.Union):
        (annotation,) = (part for part in typing.get_args(annotation) if part is not type(None))
    return annotation


def _mismatch(wanted: str, value: object) -> ScriptError:
    return ScriptError(f"{wanted} expected, got {type_name(value)}")


def number(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float | str):
        raise _mismatch("number", value)
    try:
        result = float(value)
    except ValueError:
        raise _mismatch("number", value) from None
    if not math.isfinite(result):
        raise ScriptError(
            f"a finite number expected, got {'NaN' if math.isnan(result) else result}"
        )
    return result


def integer(value: object) -> int:
    return int(max(-_LARGEST_INTEGER, min(number(value), _LARGEST_INTEGER)))


def text(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, int | float) and not isinstance(value, bool):
        return f"{value:.14g}"
    raise _mismatch("string", value)


def _exactly(kind: type, wanted: str) -> Reader:
    def read(_: "Call", value: object) -> object:
        if not isinstance(value, kind):
            raise _mismatch(wanted, value)
        return value

    return read


def _table(value: object) -> dict[Any, Any]:
    if not isinstance(value, dict):
        raise _mismatch("table", value)
    return value


def location(call: "Call", value: object) -> Location:
    """Anything but a table is the boss's own."""
    if isinstance(value, Handle):
        value = value.snapshot.get("current_location")
    if isinstance(value, Location):
        return value
    if not isinstance(value, dict):
        return call.boss.location
    if "current_location" in value:
        return location(call, value["current_location"])
    world = value.get("world")
    if not isinstance(world, str):
        world = call.boss.world
    elif not call.game.world.exists(world):
        raise NothingToDoError
    return Location(
        world, *(number(value.get(key) or 0) for key in ("x", "y", "z", "yaw", "pitch"))
    )


def vector(value: object) -> Vec:
    if not isinstance(value, dict):
        raise NothingToDoError
    if isinstance(value.get("direction"), dict):
        return vector(value["direction"])
    parts = (value.get(key) or value.get(place) or 0 for place, key in enumerate("xyz", 1))
    return Vec(*map(number, parts))


def _entity(call: "Call", value: object, kind: type[Entity]) -> Entity:
    entity = value.subject if isinstance(value, Handle) else call.find(_table(value).get("uuid"))
    if not isinstance(entity, kind):
        raise NothingToDoError
    return entity


def _member(call: "Call", value: object, kind: type[enum.Enum]) -> enum.Enum:
    name = text(value).upper()
    if name not in kind.__members__:
        raise ScriptError(f"one of {', '.join(kind.__members__)} expected, got {name!r}")
    return kind[name]


def _name_reader(named: Named) -> Reader:
    def read(call: "Call", value: object) -> str:
        written = text(value)
        if name := named.known().find(written):
            return name
        call.warn(
            f"{written!r} is no {named.what}", lambda: suggestion(written, named.known().current)
        )
        raise NothingToDoError

    return read


def _options_reader(cls: type) -> Reader:
    """An attrs class with defaults is a table of options, in which unknown keys are ignored."""
    hints = typing.get_type_hints(cls, include_extras=True)
    readers = {name: reader_for(hints[name]) for name in attrs.fields_dict(cls)}

    def read(call: "Call", value: object) -> object:
        given, options = {} if value is None else _table(value), {}
        for name in (name for name in readers if name in given):
            try:
                options[name] = readers[name](call, given[name])
            except ScriptError as error:
                raise ScriptError(f"{name}: {error}") from None
        return cls(**options)

    return read


_READERS: dict[Any, Reader] = {
    Any: lambda _, value: value,
    object: lambda _, value: value,
    bool: _exactly(bool, "boolean"),
    Callback: _exactly(Callback, "function"),
    int: lambda _, value: integer(value),
    float: lambda _, value: number(value),
    str: lambda _, value: text(value),
    Location: location,
    Vec: lambda _, value: vector(value),
}
