"""The limit on events that cause events."""

import contextlib
import itertools
from collections.abc import Iterator

from mobwright.model.limits import MAX_NESTED_EVENTS, LimitError
from mobwright.model.text import unstyled
from mobwright.model.world.entities import Entity


class Nesting:
    def __init__(self) -> None:
        self._chain: list[tuple[str, Entity | None]] = []
        self._refusal: str | None = None

    @property
    def active(self) -> bool:
        return bool(self._chain)

    @contextlib.contextmanager
    def event(self, what: str, subject: Entity | None = None) -> Iterator[None]:
        # The refusal stands until the whole chain has unwound. Otherwise a handler that causes
        # two events would get through 2 ** 32 of them.
        if self._refusal is None and len(self._chain) >= MAX_NESTED_EVENTS:
            self._refusal = (
                f"past the limit of {MAX_NESTED_EVENTS} nested events: {self._describe()}"
            )
        if self._refusal:
            raise LimitError(self._refusal)
        self._chain.append((what, subject))
        try:
            yield
        finally:
            self._chain.pop()
            if not self._chain:
                self._refusal = None

    def _describe(self) -> str:
        links = (f"{what} {unstyled(on.name)}" if on else what for what, on in self._chain)
        runs = [(link, len(list(repeats))) for link, repeats in itertools.groupby(links)]
        return " > ".join(link if count == 1 else f"{link} ({count} times)" for link, count in runs)
