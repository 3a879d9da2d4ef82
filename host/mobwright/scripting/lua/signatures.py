"""A member's signature in the notation of the Lua language server."""

import enum
import inspect
import types
import typing
from typing import Annotated, Any

import attrs

from mobwright.model.world.entities import Entity, Living, Player
from mobwright.model.world.geometry import Location, Vec
from mobwright.scripting.lua.binding import Kind, Member
from mobwright.scripting.lua.wire import Callback

_SIMPLE = {
    bool: "boolean",
    int: "integer",
    float: "number",
    str: "string",
    type(None): "nil",
    Any: "any",
    object: "any",
    Callback: "function",
    Location: "Location",
    Vec: "Vector",
}


@attrs.frozen
class Slot:
    """An argument, or a field of a table of options."""

    name: str
    type: str
    optional: bool
    default: str | None = None


class Notation:
    """Names types, and remembers each table of options or results that it has named."""

    def __init__(self) -> None:
        self.records: dict[str, list[Slot]] = {}

    def arguments(self, member: Member) -> list[Slot]:
        return [self._slot(p.name, p.annotation, p.default, given=True) for p in member.parameters]

    def result(self, member: Member) -> str:
        return self._type(typing.get_type_hints(member.function, include_extras=True)["return"])

    def _slot(self, name: str, annotation: Any, default: object, *, given: bool) -> Slot:
        named = self._type(annotation, given=given)
        required = default in (inspect.Parameter.empty, attrs.NOTHING) and not attrs.has(annotation)
        optional = not required or named.endswith("|nil") or (given and annotation is Location)
        shown = str(default).lower() if isinstance(default, bool | int | float) else None
        shown = f'"{default}"' if isinstance(default, str) else shown
        return Slot(name.rstrip("_"), named.removesuffix("|nil"), optional, shown)

    def _type(self, annotation: Any, *, given: bool = False) -> str:
        """What is `given` by a script may take more forms than what it gets."""
        origin, parts = typing.get_origin(annotation), typing.get_args(annotation)
        if given and annotation is Location:
            return "Location|Entity"
        if annotation in _SIMPLE:
            return _SIMPLE[annotation]
        if origin is Annotated:
            kinds = "|".join(part.name for part in parts if isinstance(part, Kind))
            return kinds or self._type(parts[0])
        if origin in (types.UnionType, typing.Union):
            return "|".join(self._type(part, given=given) for part in parts)
        if origin is list:
            item = self._type(parts[0], given=given)
            return f"({item})[]" if "|" in item else f"{item}[]"
        if not inspect.isclass(annotation) or origin:
            return "table"
        return self._class(annotation, given)

    def _class(self, cls: type, given: bool) -> str:
        if issubclass(cls, Entity):
            return "Player" if cls is Player else "Living" if issubclass(cls, Living) else "Entity"
        if issubclass(cls, enum.Enum):
            return "|".join(f'"{name}"' for name in cls.__members__)
        if cls.__name__ not in self.records:
            self.records[cls.__name__] = []
            defaults = {f.name: f.default for f in attrs.fields(cls)} if attrs.has(cls) else {}
            self.records[cls.__name__] = [
                self._slot(name, hint, defaults.get(name, attrs.NOTHING), given=given)
                for name, hint in typing.get_type_hints(cls, include_extras=True).items()
            ]
        return cls.__name__


def summary_of(member: Member) -> str:
    return " ".join((member.function.__doc__ or "").split())
