"""A drawing: every mark that one power makes with one look, and what a party has learnt of it."""

import math

import attrs

from mobwright._core import Sketch
from mobwright.model.world.entities import Entity
from mobwright.model.world.geometry import Location
from mobwright.scripting.onlooker import Look

MEMORY_TICKS = 140
SLACK_BLOCKS = 0.3
SHORTEST_SPAN_TICKS = 12
ONE_HURT_TICKS = 20
"""Harm that comes within so long counts as one lesson."""

_LINGER_TICKS = 10
"""The longest that it takes to notice that a mark has gone."""
_BERTH_BLOCKS = 1.0
"""What is added to the margin of a warning that has hurt somebody who had left it."""
_HEARSAY = 0.5
"""What it counts for when one power drew, and another did the harm."""
_HURTS_OF_ADVICE = 3
_MISS_WEIGHT = 3
_DEPTH_BLOCKS = 0.8
"""How far into a shelter one goes, so as not to be caught on its edge."""
_AROUND = ((_DEPTH_BLOCKS, 0), (-_DEPTH_BLOCKS, 0), (0, _DEPTH_BLOCKS), (0, -_DEPTH_BLOCKS))
_GREEN_PARTICLES = ("HAPPY_VILLAGER", "COMPOSTER")
_GREENNESS = 1.4


@attrs.define(eq=False)
class Drawing:
    look: Look
    sketch: Sketch = attrs.Factory(Sketch)
    first_tick: int = 0
    """Since when it has been showing without a break."""
    last_tick: int = -MEMORY_TICKS
    pause_ticks: int = 1
    """From its last stroke but one to its last."""
    margin: float = SLACK_BLOCKS
    """How far past its edge it has hurt."""
    span_ticks: int = SHORTEST_SPAN_TICKS
    """For how long after it was last drawn."""
    hurts: float = 0.0
    flights: int = 0
    """How often a bot has left it."""
    misses: int = 0
    """How often somebody was hurt though they were well outside it."""
    exposure_ticks: int = 0
    """For how long somebody has stood in it."""
    shelters: bool | None = None
    """Whether the harm is outside it. None until that has been tried."""
    culprits: set[str] = attrs.Factory(set)
    """The powers for whose harm it has been blamed."""
    _judged_tick: float = -math.inf
    _missed_tick: float = -math.inf

    @property
    def is_warning(self) -> bool:
        evidence = 1 + self.flights + self.hurts / 2
        return self.hurts >= 1 and evidence > _MISS_WEIGHT * self.misses and not self.shelters

    @property
    def is_green(self) -> bool:
        red, green, blue = self.look.color or (0, 0, 0)
        return self.look.particle in _GREEN_PARTICLES or green > _GREENNESS * max(red, blue)

    def is_showing(self, now: int) -> bool:
        return now <= self.last_tick + self.span_ticks

    def has_been_seen(self, now: int, delay: int) -> bool:
        return self.is_showing(now) and now >= self.first_tick + delay

    @property
    def is_passing(self) -> bool:
        """It has not been there all along."""
        return self.last_tick - self.first_tick <= MEMORY_TICKS

    def covers(self, at: Location | Entity, now: int, delay: int = 0) -> bool:
        """As one sees it who takes `delay` ticks to notice anything."""
        since = now - self.span_ticks - min(delay, _LINGER_TICKS)
        return self.sketch.covers(at.x, at.y, at.z, self.margin, since, now - delay)

    def has_covered(self, at: Location, now: int, delay: int) -> bool:
        """As `covers`, with the newest marks too: one looks before one runs."""
        since = now - self.span_ticks - min(delay, _LINGER_TICKS)
        return self.sketch.covers(at.x, at.y, at.z, self.margin, since, now)

    def shelters_at(self, at: Location | Entity, before: int | None = None) -> bool:
        """Whether this is well inside one of its latest marks, or of those `before` a tick."""
        covers, ticks = self.sketch.covers, self._latest(before)
        if all(covers(at.x + x, at.y, at.z + z, 0.0, *ticks) for x, z in _AROUND):
            return True
        middles = self.sketch.middles(*ticks)
        return any(math.hypot(at.x - x, at.z - z) <= _DEPTH_BLOCKS for x, _, z in middles)

    def middles(self) -> list[tuple[float, float, float]]:
        return self.sketch.middles(*self._latest(None))

    def _latest(self, before: int | None) -> tuple[int, int]:
        """A shelter that has moved leaves none behind. Loose particles take a while to draw one."""
        last_tick = self.last_tick - (self.pause_ticks if self.last_tick == before else 0)
        ticks = 1 if self.look.is_zone or self.pause_ticks > 1 else self.span_ticks
        return last_tick - ticks + 1, last_tick

    def note_drawn(self, now: int) -> None:
        self.first_tick = self.first_tick if self.is_showing(now) else now
        self.pause_ticks, self.last_tick = now - self.last_tick, now

    def take_on_trust(self) -> None:
        """The party has been told of it."""
        if self.is_green:
            self.shelters = True
        else:
            self.hurts = _HURTS_OF_ADVICE

    def blame(self, culprit: str, margin: float, span_ticks: int, now: int) -> None:
        self.culprits.add(culprit)
        if self.shelters:
            self.shelters = False
            return
        if not self.hurts and margin <= self.margin:
            # Whatever hurt those outside it until now was something else.
            self.misses = 0
        is_wider = margin > self.margin
        if is_wider and self.is_warning:
            self.flights, margin = 0, margin + _BERTH_BLOCKS
        elif now >= self._judged_tick + ONE_HURT_TICKS:
            self.hurts += 1 if culprit == self.look.power else _HEARSAY
            self._judged_tick = now
        self.margin = margin + SLACK_BLOCKS if is_wider else self.margin
        self.span_ticks = max(self.span_ticks, span_ticks)

    def was_known_before(self, now: int) -> bool:
        """As a warning, and not only from the harm of this moment."""
        return self.is_warning and now >= self._judged_tick + ONE_HURT_TICKS

    def note_miss(self, now: int) -> None:
        if now >= self._missed_tick + ONE_HURT_TICKS:
            self.misses, self._missed_tick = self.misses + 1, now
        if not self.is_warning:
            self.margin, self.span_ticks = SLACK_BLOCKS, SHORTEST_SPAN_TICKS
