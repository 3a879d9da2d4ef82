"""Tells a slip of the fingers from another word, where a wrong guess would be harmful advice."""

import difflib
import functools
import re
from collections.abc import Iterable

# A swap of two letters, or a wrong one, leaves two unmatched; `minimumX` and `maximumX` leave four.
_SLIP_LETTERS = 3
_SLIP_RATIO = 0.75
_SEPARATORS = re.compile(r"[_-]")


def slip_for(written: str, valid: Iterable[str]) -> str | None:
    """The nearest of the valid names that are a letter or two from `written`."""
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
