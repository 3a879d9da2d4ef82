"""The operator's log of a live server."""

import logging
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from mobwright.model.protocol import effects
from mobwright.model.protocol.effects import ReportMade
from mobwright.storage.reports import write_report

log = logging.getLogger("mobwright")

_LEVELS = {"warning": logging.WARNING, "error": logging.ERROR}
_MOST_KINDS = 1000


class Journal:
    def __init__(self, state: Path) -> None:
        self._state = state
        self._counts: Counter[str] = Counter()

    def note(self, happened: Iterable[effects.Effect]) -> None:
        for effect in happened:
            match effect:
                case effects.Log(message, level):
                    log.log(_LEVELS.get(level, logging.INFO), "%s", message)
                case effects.ScriptFault():
                    self._warn(f"{effect.place}: in {effect.hook}: {effect.reason}")
                case effects.PluginFault(plugin, hook, error, count, traceback):
                    log.error("the plugin %s, in %s: %s (time %d)", plugin, hook, error, count)
                    for line in traceback.splitlines():
                        log.error("  %s", line)
                case effects.Unsupported(what):
                    self._warn(f"content asked for {what}, which cannot be played")
                case effects.InputRefused(kind, reason):
                    self._warn(f"{kind} was refused: {reason}", kind)
                case effects.CommandIssued(command):
                    self._warn(f"/{command} was not run; bridge.consoleCommands allows it", "/")
                case ReportMade():
                    log.info("%s", write_report(self._state, effect))

    def _warn(self, message: str, kind: str | None = None) -> None:
        """Logs the first few warnings of a kind, and then the 10th, the 100th and so on."""
        if len(self._counts) >= _MOST_KINDS:
            self._counts.clear()
        self._counts[kind or message] += 1
        count = self._counts[kind or message]
        if count == 1 or (kind and count <= 3):
            log.warning("%s", message)
        elif str(count).rstrip("0") == "1":
            log.warning("%s (%s like it so far)", message, f"{count:,}")
