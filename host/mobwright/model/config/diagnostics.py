"""What `check` says about a data folder."""

import difflib
import enum
from collections.abc import Iterable

import attrs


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
