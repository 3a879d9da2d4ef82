"""Measuring whose code the time goes to. No rule may read this."""

import functools
import time
from collections import defaultdict
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class Meter:
    def __init__(self) -> None:
        self.seconds: defaultdict[str, float] = defaultdict(float)
        """By account, without the time of the other accounts that it set off."""
        self.longest_seconds = 0.0
        """Of one outermost measurement."""
        self._account: str | None = None
        self._mark = 0.0

    def measure(self, account: str, action: Callable[..., T], *arguments: object) -> T:
        outer = self._switch(account)
        start = self._mark
        try:
            return action(*arguments)
        finally:
            self._switch(outer)
            if outer is None:
                self.longest_seconds = max(self.longest_seconds, self._mark - start)

    def inherited(self, action: Callable[[], object]) -> Callable[[], object]:
        """`action`, charged to the present account whenever it runs."""
        return functools.partial(self.measure, self._account, action) if self._account else action

    def reset(self) -> None:
        self.seconds.clear()
        self.longest_seconds = 0.0

    def _switch(self, account: str | None) -> str | None:
        now, outer = time.perf_counter(), self._account
        if outer:
            self.seconds[outer] += now - self._mark
        self._account, self._mark = account, now
        return outer
