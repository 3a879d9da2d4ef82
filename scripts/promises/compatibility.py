"""Whether code that was written for one snapshot still works with another."""

from collections.abc import Iterator, Mapping

import attrs

from scripts.promises import Promise


@attrs.frozen
class _Parameter:
    type: str
    default: str | None
    place: int | None
    """None if it is given only by name."""


def breaks(promised: Mapping[str, Promise], present: Mapping[str, Promise]) -> Iterator[str]:
    """Any change of a type counts, even one that accepts more."""
    for name, old in promised.items():
        new = present.get(name)
        if new is None:
            yield f"{name} is gone"
        elif isinstance(old, list) and isinstance(new, list):
            yield from (f"{name}: {it}" for it in _changes(_parsed(old), _parsed(new)))
        elif new != old:
            yield f"{name} was {old!r}, and is {new!r}"


def _changes(old: Mapping[str, _Parameter], new: Mapping[str, _Parameter]) -> Iterator[str]:
    for name, was in old.items():
        now = new.get(name)
        if now is None:
            yield f"{name} is gone"
        elif now.type != was.type:
            yield f"{name} has another type"
        elif was.default not in (None, now.default):
            yield f"{name} has lost its default of {was.default}"
        elif was.place not in (None, now.place):
            yield f"{name} has moved"
    for name, now in new.items():
        if name not in old and now.default is None and not name.startswith("*"):
            yield f"{name} is new, and has no default"


def _parsed(written: list[str]) -> dict[str, _Parameter]:
    parameters, by_name = {}, False
    for place, text in enumerate(written):
        by_name = by_name or text.startswith("*")
        if text != "*":
            declared, equals, default = text.partition(" = ")
            name, _, hint = declared.partition(": ")
            parameters[name] = _Parameter(
                hint, default if equals else None, None if by_name else place
            )
    return parameters
