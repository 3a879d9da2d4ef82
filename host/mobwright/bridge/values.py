"""Reads an event's values, and refuses those that the rules or a database cannot work with."""

from typing import Any

from cattrs import transform_error
from cattrs.preconf.json import make_converter
from cattrs.v import format_exception

from mobwright._core import EDGE
from mobwright.model.limits import RefusedError
from mobwright.model.persistence.records import respell_items
from mobwright.model.world.geometry import Location

_LARGEST_WHOLE = 2**53
_LARGEST = 1e39
"""Minecraft's own damage can be the largest 32-bit float."""


def _whole(value: Any, _: object) -> int:
    if -_LARGEST_WHOLE <= (number := int(value)) <= _LARGEST_WHOLE:
        return number
    raise RefusedError("a whole number is past the limit of 2^53")


def _real(value: Any, _: object) -> float:
    if -_LARGEST <= (number := float(value)) <= _LARGEST:
        return number
    raise RefusedError(f"a number is past the limit of {_LARGEST:g}")


def _text(value: object, kind: type[str]) -> str:
    if not isinstance(value, str):
        raise RefusedError("expected text")
    # JSON can spell half of a surrogate pair, which no database can store.
    return kind(value if value.isascii() else value.encode(errors="replace").decode())


reader = make_converter()
reader.register_structure_hook(int, _whole)
reader.register_structure_hook(float, _real)
reader.register_structure_hook(str, _text)
respell_items(reader)
_any_place = reader.get_structure_hook(Location, cache_result=False)


@reader.register_structure_hook
def _place(value: object, _: object) -> Location:
    """The rules look around a place, and no `Location` can be beyond the world's border."""
    at: Location = _any_place(value, Location)
    if abs(at.x) <= EDGE and abs(at.y) <= EDGE and abs(at.z) <= EDGE:
        return at
    raise RefusedError(f"a location must be within {EDGE:,.0f} blocks of the origin")


def first_fault(error: ExceptionGroup[Exception]) -> str:
    """What the reader found wrong, and in which field."""
    return transform_error(error, format_exception=_in_words)[0][:200]


def _in_words(error: BaseException, kind: type | None) -> str:
    return str(error) if isinstance(error, RefusedError) else format_exception(error, kind)
