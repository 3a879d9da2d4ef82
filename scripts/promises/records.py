"""The keys of an attrs class that is written as JSON."""

import typing
from collections.abc import Iterator
from typing import Any

import attrs

from scripts.promises import Promises
from scripts.reference import api


def keys(name: str, cls: type, without: tuple[str, ...] = ()) -> Promises:
    """Its own keys, and those of each record within it, under that one's class name."""
    yield name, ""
    for key, hint in typing.get_type_hints(cls).items():
        if key not in without:
            yield f"{name} {key}", api.record(cls)[key].annotation
            for inner in _records_in(hint):
                yield from keys(inner.__name__, inner)


def _records_in(hint: Any) -> Iterator[type]:
    if isinstance(hint, type) and attrs.has(hint):
        yield hint
    for part in typing.get_args(hint):
        yield from _records_in(part)
