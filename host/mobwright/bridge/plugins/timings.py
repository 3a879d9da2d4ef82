"""`/em timings`: what each plugin and each power costs."""

from collections.abc import Iterator

from mobwright.game import Game
from mobwright.hookspecs import hookimpl
from mobwright.model.commands import Command, Sender
from mobwright.model.profiling import Meter
from mobwright.model.protocol.effects import Effect, Log, Message
from mobwright.model.text import literal, unstyled
from mobwright.model.world.entities import Player

ENGINE = "the engine and the bridge"

_MOST_LINES = 12


class Timings:
    """Its answers come from the wall clock, so they are kept apart from what a replay compares."""

    def __init__(self, game: Game) -> None:
        self.meter = Meter()
        self._clock = game.clock
        self._since_tick = 0
        self._askers: list[Player | None] = []

    @hookimpl
    def chat_commands(self) -> list[Command]:
        return [Command("em timings", self.ask, "mobwright.timings")]

    def ask(self, sender: Sender) -> None:
        """Shows what each plugin and power has cost since this was last asked."""
        self._askers.append(sender.player)

    def answers(self) -> list[Effect]:
        if not self._askers:
            return []
        askers, self._askers, lines = self._askers, [], list(self._lines())
        self.meter.reset()
        self._since_tick = self._clock.tick
        return [
            Message(line, (asker.id,)) if asker else Log(unstyled(line))
            for asker in askers
            for line in lines
        ]

    def _lines(self) -> Iterator[str]:
        ticks, seconds = self._clock.tick - self._since_tick, self.meter.seconds
        mean, longest = 1000 * sum(seconds.values()) / ticks, 1000 * self.meter.longest_seconds
        yield f"&6{ticks:,} ticks took {mean:.2f} ms each, and at most {longest:.1f} ms, of 50."
        for name in sorted(seconds, key=seconds.__getitem__, reverse=True)[:_MOST_LINES]:
            yield f"&e{1000 * seconds[name] / ticks:7.3f} ms &7{literal(name)}"
