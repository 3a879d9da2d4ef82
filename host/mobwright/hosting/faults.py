"""Blame for what a plugin's code does wrong."""

import traceback
from collections import Counter
from collections.abc import Callable
from typing import TypeVar

from mobwright.model.profiling import Meter
from mobwright.model.protocol.effects import PluginFault

T = TypeVar("T")

LOADING = "loading"
"""Stands for the hook in the fault of a plugin that could not be loaded."""

_REPORTED_COUNTS = frozenset(10**power for power in range(12))


class PluginError(TypeError):
    """A plugin is not written as the host needs. The message says what to change."""


class Guard:
    """Runs plugins' code. A fault is reported once, and from then on by count."""

    def __init__(self, report: Callable[[PluginFault], None]) -> None:
        self.running: str | None = None
        """The plugin whose code is running, if any."""
        self.meter: Meter | None = None
        self._report = report
        self._counts: Counter[tuple[str, str, type]] = Counter()

    def run(self, plugin: str, hook: str, action: Callable[..., T], *arguments: object) -> T | None:
        outer, self.running = self.running, plugin
        try:
            if self.meter:
                return self.meter.measure(plugin, action, *arguments)
            return action(*arguments)
        except (Exception, SystemExit) as error:
            self.blame(plugin, hook, error)
            return None
        finally:
            self.running = outer

    def on_behalf(self, then: Callable[[T], object]) -> Callable[[T], object]:
        """`then`, with its faults still blamed on the plugin that is running now."""
        plugin = self.running
        return (lambda value: self.run(plugin, "a callback", then, value)) if plugin else then

    def blame(self, plugin: str, hook: str, error: BaseException) -> None:
        key = plugin, hook, type(error)
        self._counts[key] += 1
        count = self._counts[key]
        if count in _REPORTED_COUNTS:
            trace = "".join(traceback.format_exception(error)) if count == 1 else ""
            kind = "" if isinstance(error, PluginError) else f"{type(error).__name__}: "
            self._report(PluginFault(plugin, hook, f"{kind}{error}", count, trace))


def sentence_for(fault: PluginFault) -> str:
    """As in "the plugin 'x' did not load: ..."."""
    what = "did not load" if fault.hook == LOADING else f"failed in {fault.hook}"
    return f"the plugin {fault.plugin!r} {what}: {fault.error}"
