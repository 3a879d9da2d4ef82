"""Recognises stale reports, such as a position that the adapter sent before a teleport.

A report is stale until the adapter acknowledges the tick of the last op about the same thing.
"""

from collections.abc import Iterable

from mobwright.model.protocol.effects import BlockSet, Effect, Teleported
from mobwright.model.protocol.inputs import BlockChanged, GameModeChanged, Input, Moved
from mobwright.model.protocol.instances import GameModeSet


class StaleReports:
    def __init__(self) -> None:
        self._ticks: dict[tuple[object, object], int] = {}

    def note(self, tick: int, effects: Iterable[Effect]) -> None:
        for effect in effects:
            match effect:
                case Teleported(entity):
                    self._ticks[Moved, entity] = tick
                case GameModeSet(player):
                    self._ticks[GameModeChanged, player] = tick
                case BlockSet(location):
                    self._ticks[location.world, location.block] = tick

    def acknowledge(self, tick: int) -> None:
        if self._ticks:
            self._ticks = {about: it for about, it in self._ticks.items() if it > tick}

    def includes(self, report: Input) -> bool:
        if isinstance(report, (Moved, GameModeChanged)):
            return (type(report), report.player) in self._ticks
        if isinstance(report, BlockChanged):
            return (report.location.world, report.location.block) in self._ticks
        return False
