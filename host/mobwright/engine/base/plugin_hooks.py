"""Firing the hooks that plugins have declared."""

import contextlib
import functools
import inspect
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

from mobwright.engine.base.context import Part
from mobwright.hosting.faults import PluginError
from mobwright.hosting.registry import Spec
from mobwright.model.arguments import require
from mobwright.model.rules.events import Cancellable

P = ParamSpec("P")
T = TypeVar("T")


class PluginHooks(Part):
    def tell(self, spec: Callable[P, None], *args: P.args, **kwargs: P.kwargs) -> None:
        with self._firing(spec):
            self._hooks.tell(spec, *_in_order(spec, args, kwargs))  # type: ignore[call-arg]

    def ask(self, spec: Callable[P, T | None], *args: P.args, **kwargs: P.kwargs) -> T | None:
        with self._firing(spec):
            return self._hooks.ask(spec, *_in_order(spec, args, kwargs))  # type: ignore[call-arg]

    def offer(self, spec: Callable[[Any], None], event: Cancellable) -> bool:
        require("offer", "event", event, Cancellable)
        with self._firing(spec):
            return self._hooks.offer(spec, *_in_order(spec, (event,), {}))

    def gather(self, spec: Callable[[], list[T] | None], take: Callable[[str, T], None]) -> None:
        inspect.signature(take).bind("plugin", "item")  # Or its providers would be blamed.
        with self._firing(spec):
            self._hooks.gather(spec, take, *_in_order(spec, (), {}))

    def guarded(self, plugin: str, what: str, action: Callable[P, T]) -> Callable[P, T | None]:
        run = self._hooks.guard.run
        return lambda *args, **kwargs: run(plugin, what, functools.partial(action, *args, **kwargs))

    def _firing(self, spec: Spec) -> contextlib.AbstractContextManager[None]:
        if spec not in self._hooks.specs:
            raise PluginError(
                f"{getattr(spec, '__name__', spec)} cannot be fired: pass the function itself, "
                "list it in the plugin's `hookspecs`, and fire it no earlier than in after_start"
            )
        return self._nesting.event(spec.__name__)


def _in_order(spec: Spec, args: tuple[Any, ...], kwargs: dict[str, Any]) -> tuple[Any, ...]:
    """A wrong call is the fault of the plugin that fires the hook, not of those that listen."""
    if not kwargs and len(args) == spec.__code__.co_argcount:
        return args
    return inspect.signature(spec).bind(*args, **kwargs).args
