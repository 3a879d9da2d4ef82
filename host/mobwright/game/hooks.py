from collections.abc import Callable
from typing import Any, ParamSpec, Protocol, TypeVar

from mobwright.model.rules.events import Cancellable

P = ParamSpec("P")
T = TypeVar("T")


class Hooks(Protocol):
    """Fires the hooks that a plugin has listed in its `hookspecs`, from `after_start` on.

    `spec` is the function that declares the hook. Implementations run in the same order, and under
    the same guard, as those of the host's own hooks.
    """

    def tell(self, spec: Callable[P, None], *args: P.args, **kwargs: P.kwargs) -> None:
        """Runs every implementation."""

    def ask(self, spec: Callable[P, T | None], *args: P.args, **kwargs: P.kwargs) -> T | None:
        """Returns the first answer that is not None and is of the annotated class."""

    def offer(self, spec: Callable[[Any], None], event: Cancellable) -> bool:
        """Lets plugins cancel or adjust the event. Returns False if it was cancelled."""

    def gather(self, spec: Callable[[], list[T] | None], take: Callable[[str, T], None]) -> None:
        """Calls `take` with each item of each plugin's list, and that plugin's name.

        If `take` raises, the fault is reported as that plugin's, and only that item is left out.
        """

    def guarded(self, plugin: str, what: str, action: Callable[P, T]) -> Callable[P, T | None]:
        """Wraps a plugin's function. If it raises, that plugin is blamed and None is returned."""
