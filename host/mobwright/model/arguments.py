"""Checks arguments against their annotations, so that a mistake is told where it is made.

A list will do for a tuple or a set, a whole number for a float, and its value for an enum's
member. An annotation of any other kind than those in `_why_not` lets everything pass.
"""

import enum
import functools
import inspect
import numbers
import operator
import reprlib
import types
import typing
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, ParamSpec, TypeVar

import attrs

from mobwright.model.config.diagnostics import suggestion

P = ParamSpec("P")
T = TypeVar("T")

_UNIONS = (types.UnionType, typing.Union)
_SCALARS: Mapping[type, tuple[type, str]] = {
    str: (str, "text"),
    int: (numbers.Integral, "a whole number"),
    float: (numbers.Real, "a number"),
    bool: (numbers.Integral, "True or False"),
    types.NoneType: (types.NoneType, "None"),
}
"""What will do for each, and what it is called."""
_MAKERS = {"Content": "Content.load({})", "Catalogue": "Content.load({})"}
"""For the classes that are not made by calling them. The gap is for a folder."""
_MOST_SIGNATURES = 256


def require(where: str, name: str, value: object, hint: Any) -> None:
    """Raises a `TypeError` that says what to write, unless the value suits the annotation."""
    if problem := _why_not(name, value, hint):
        raise TypeError(f"{where}: {problem}")


def checked(function: Callable[P, T]) -> Callable[P, T]:
    """For a method that is not called often."""
    signature, where = inspect.signature(function), function.__qualname__.removesuffix(".__init__")

    @functools.wraps(function)
    def check_and_call(*arguments: P.args, **named: P.kwargs) -> T:
        try:
            given = signature.bind(*arguments, **named).arguments
        except TypeError:
            given = {}  # The call itself says better what is missing.
        for name, value in given.items():
            require(where, name, value, function.__annotations__.get(name))
        return function(*arguments, **named)

    return check_and_call


def check_fields(record: Any) -> None:
    """For the `__attrs_post_init__` of a frozen class. An enum's value becomes its member."""
    fields = _FIELDS.get(type(record)) or _FIELDS.setdefault(type(record), _Fields(type(record)))
    values = fields.values_of(record)
    classes = tuple(map(type, values))
    unsure = fields.unsure.get(classes)
    if unsure is None:
        unsure = fields.sort_out(classes)
    for place, name, hint, empty in unsure:
        value = values[place]
        if type(value) is not empty or value:
            require(type(record).__name__, name, value, hint)
            if isinstance(hint, enum.EnumType):
                object.__setattr__(record, name, hint(value))


_Unsure = tuple[tuple[int, str, Any, type | None], ...]
"""The place, name and annotation of some fields, and the class whose empty value suits each."""


class _Fields:
    """Inputs are made thousands of times a second, and mostly their fields' classes settle it."""

    def __init__(self, cls: type) -> None:
        self._hints = {field.name: field.type for field in attrs.fields(cls)}
        # With fewer than two names, `attrgetter` would not give a tuple.
        self.values_of = operator.attrgetter(*self._hints, *["__class__"] * (2 - len(self._hints)))
        self.unsure: dict[tuple[type, ...], _Unsure] = {}
        """By the classes of the values: the fields that need a closer look."""

    def sort_out(self, classes: tuple[type, ...]) -> _Unsure:
        unsure = tuple(
            (place, name, hint, _empty_of(hint))
            for place, (name, hint) in enumerate(self._hints.items())
            if not _always_suits(classes[place], hint)
        )
        if len(self.unsure) < _MOST_SIGNATURES:
            self.unsure[classes] = unsure
        return unsure


_FIELDS: dict[type, _Fields] = {}


def _always_suits(cls: type, hint: Any) -> bool:
    if typing.get_origin(hint) in _UNIONS:
        return any(_always_suits(cls, part) for part in typing.get_args(hint))
    return cls is hint or (cls, hint) == (int, float)


def _empty_of(hint: Any) -> type | None:
    origin = typing.get_origin(hint)
    return dict if origin is Mapping else origin if _item_hints(hint, 0) == () else None


def _item_hints(hint: Any, count: int) -> tuple[Any, ...] | None:
    """For so many items. None unless the annotation is a collection's."""
    origin, parts = typing.get_origin(hint), typing.get_args(hint)
    if not (isinstance(origin, type) and issubclass(origin, Iterable)):
        return None
    return parts if origin is tuple and ... not in parts else parts[:1] * count


def _why_not(name: str, value: Any, hint: Any) -> str | None:
    origin, parts = typing.get_origin(hint), typing.get_args(hint)
    if origin in _UNIONS:
        problems = [_why_not(name, value, part) for part in parts]
        return problems[0] if all(problems) else None
    if origin is Mapping:
        return _why_no_mapping(name, value, *parts)
    if _item_hints(hint, 0) is not None:
        return _why_no_collection(name, value, hint)
    if not isinstance(hint, type) or hint is Any or _is_one(value, hint):
        return None
    return f"{name} must be {_noun(hint)}, not {_shown(value)}{_advice(value, hint)}"


def _why_no_mapping(name: str, value: Any, key_hint: Any, value_hint: Any) -> str | None:
    if not isinstance(value, Mapping):
        layout = f"{{<{_noun(key_hint)}>: <{_noun(value_hint)}>}}"
        return f"{name} must be a dict, not {_shown(value)}; write {layout}"
    for key, item in value.items():
        if type(key) is key_hint and type(item) is value_hint:
            continue
        problem = _why_not(f"a key of {name}", key, key_hint)
        if problem := problem or _why_not(f"{name}[{key!r}]", item, value_hint):
            return problem
    return None


def _why_no_collection(name: str, value: Any, hint: Any) -> str | None:
    kind = Iterable if typing.get_origin(hint) is Iterable else Collection
    if isinstance(value, str | bytes | type) or not isinstance(value, kind):
        alone = value is not None and not _why_not(name, value, typing.get_args(hint)[0])
        advice = f"; write [{_shown(value)}]" if alone else ""
        return f"{name} must be a list or a tuple, not {_shown(value)}{advice}"
    if not isinstance(value, Collection):
        return None  # Looking at an iterator would use it up.
    hints = _item_hints(hint, len(value)) or ()
    if len(hints) != len(value):
        return f"{name} must have {len(hints)} items, not {len(value)}"
    if tuple(map(type, value)) == hints:
        return None
    for item, item_hint in zip(value, hints, strict=True):
        if problem := _why_not(f"each of {name}", item, item_hint):
            return problem
    return None


def _is_one(value: object, cls: type) -> bool:
    if cls in _SCALARS:
        return isinstance(value, _SCALARS[cls][0]) and (cls is bool or type(value) is not bool)
    if issubclass(cls, enum.Enum):
        return any(value is member or value == member.value for member in cls)
    if getattr(cls, "_is_protocol", False):
        members = (name for name in vars(cls) if not name.startswith("_"))
        return not isinstance(value, type) and all(hasattr(value, name) for name in members)
    return isinstance(value, cls)


def _noun(hint: Any) -> str:
    if hint in _SCALARS:
        return _SCALARS[hint][1]
    name = getattr(hint, "__name__", str(hint))
    return f"{'an' if name[0] in 'AEIOU' else 'a'} {name}"


def _shown(value: object) -> str:
    if isinstance(value, type):
        return value.__name__
    is_plain = type(value).__module__ == "builtins"
    return reprlib.repr(value) if is_plain else f"{type(value).__name__}(...)"


def _advice(value: Any, cls: type) -> str:
    """A tail for the message, or nothing if the name of the class says it all."""
    if cls is str and (holder := _holder_of_id(value)):
        return f"; give its id, as in {holder}.id"
    if cls in (int, float) and isinstance(value, str):
        return "; write the number without quotes"
    if cls is int and isinstance(value, float):
        return "; round it"
    if issubclass(cls, enum.Enum):
        members = [f"{cls.__name__}.{member.name}" for member in cls]
        return suggestion(f"{cls.__name__}.{value}", members).replace("'", "") or (
            f"; write one such as {members[0]}"
        )
    if isinstance(value, type):
        return f"; make one, as in {value.__name__}(...)"
    if maker := _MAKERS.get(cls.__name__):
        return f"; write {maker.format(repr(value) if isinstance(value, str) else 'folder')}"
    if attrs.has(cls) and (fields := attrs.fields(cls)):
        needed = [it for it in fields if it.default is attrs.NOTHING] or list(fields)
        if len(needed) == 1 and type(value) is needed[0].type:
            return f"; write {cls.__name__}({value!r})"
        return f"; write {cls.__name__}({', '.join(it.name for it in needed)})"
    return ""


def _holder_of_id(value: object) -> str | None:
    has_id = isinstance(getattr(value, "id", None), str)
    return type(value).__name__.lower().removesuffix("info") if has_id else None
