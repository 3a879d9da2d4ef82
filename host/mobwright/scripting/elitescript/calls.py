"""Calls between scripts: the chain that led to a script, and the limit on their depth."""

import attrs

from mobwright.model.limits import MAX_SCRIPT_CALL_DEPTH, LimitError


@attrs.frozen
class CallChain:
    """The scripts called since the event, with or without waits. It holds no name twice."""

    names: tuple[str, ...]
    loop: tuple[str, ...] = ()
    """The latest chain by which a script called itself. It ends with that script again."""

    def then(self, name: str) -> "CallChain":
        if name in self.names:
            return CallChain(self.names[: self.names.index(name) + 1], (*self.names, name))
        return CallChain((*self.names, name), self.loop)

    @property
    def looping(self) -> tuple[str, ...]:
        """The scripts that run themselves."""
        return self.loop[self.loop.index(self.loop[-1]) : -1] if self.loop else ()


class CallStack:
    """One for a whole host, since a script can set off the scripts of another boss."""

    def __init__(self) -> None:
        self._names: list[str] = []
        self._barred_from: int | None = None

    def enter(self, name: str) -> bool:
        """Refuses a call that is too deep, and then declines all until its loop has unwound.

        Otherwise a script that calls itself twice would get through 2 ** 32 calls.
        """
        names = self._names
        if self._barred_from is not None:
            return False
        if len(names) >= MAX_SCRIPT_CALL_DEPTH:
            repeated = (depth for depth, each in enumerate(names) if names.count(each) > 1)
            self._barred_from = next(repeated, 0)
            raise LimitError(f"past the limit of {MAX_SCRIPT_CALL_DEPTH} calls deep with no wait")
        names.append(name)
        return True

    def leave(self) -> None:
        self._names.pop()
        if len(self._names) == self._barred_from:
            self._barred_from = None
