"""What `check` says about a data folder, and the names that it suggests for a typo."""

import difflib
import enum
import functools
import re
from collections.abc import Iterable

import attrs

# A swap of two letters, or a wrong one, leaves two unmatched; `minimumX` and `maximumX` leave four.
_SLIP_LETTERS = 3
_SLIP_RATIO = 0.75
_SEPARATORS = re.compile(r"[_-]")


class Severity(enum.StrEnum):
    ERROR = "error"
    """A file or a value is unusable."""
    WARNING = "warning"
    """It loads, but does not do what it seems to say."""
    NOTE = "note"
    """Harmless."""


@attrs.frozen
class Diagnostic:
    """One problem. `file` is relative to the data folder, and lines count from 1."""

    severity: Severity
    code: str
    file: str
    line: int
    message: str
    key: str = attrs.field(default="", eq=False, repr=False, kw_only=True)
    """The key whose value it is about, or that a misspelt one stands for. It may be empty."""


def nearest(written: str, valid: Iterable[str]) -> str | None:
    """The valid name that `written` is probably a slip for."""
    by_folded = {_folded(name): name for name in sorted(valid)}
    matches = difflib.get_close_matches(_folded(written), by_folded, n=1)
    return by_folded[matches[0]] if matches else None


def _folded(name: str) -> str:
    # An extension that all of the names share would make any two of them look alike.
    return name.casefold().removesuffix(".yml")


def suggestion(written: str, valid: Iterable[str]) -> str:
    """Text to end a message with, such as `; did you mean 'name'?`. Empty if nothing is close."""
    name = nearest(written, valid)
    return f"; did you mean {name!r}?" if name else ""


def slip_for(written: str, valid: Iterable[str]) -> str | None:
    """As `nearest`, but only a letter or two away, for where a wrong guess would do harm."""
    name, letters = _spelling(written)
    near = []
    for candidate in valid:
        other, its_letters = _spelling(candidate)
        if max(abs(len(name) - len(other)), len(letters ^ its_letters)) <= _SLIP_LETTERS:
            ratio = difflib.SequenceMatcher(None, name, other).ratio()
            unmatched = round((1 - ratio) * (len(name) + len(other)))
            if ratio >= _SLIP_RATIO and unmatched <= _SLIP_LETTERS:
                near.append((-ratio, candidate))
    return min(near)[1] if near else None


@functools.lru_cache(maxsize=2048)
def _spelling(name: str) -> tuple[str, frozenset[str]]:
    plain = _SEPARATORS.sub("", name.casefold())
    return plain, frozenset(plain)
