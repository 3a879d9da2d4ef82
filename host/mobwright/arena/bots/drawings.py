"""What a party makes of the particles that it sees.

No drawing means anything at first. When a power hurts somebody, the drawing that stood there just
before is blamed, and the party learns how far past its edge and how long after it the harm comes.
A drawing is trusted again if leaving it does not help.
"""

import itertools
import math
from collections.abc import Sequence

import attrs

from mobwright._core import Sketch
from mobwright.model.world.entities import Entity
from mobwright.model.world.geometry import Location
from mobwright.scripting.onlooker import Look

MEMORY_TICKS = 100

_SLACK_BLOCKS = 0.3
_MARGINS_BLOCKS = (_SLACK_BLOCKS, 1.0, 2.0, 3.0, 4.5)
_SPANS_TICKS = (12, 25, 45, 70, MEMORY_TICKS)
_TICKS_PER_BLOCK = 40
"""A mark that is this much older is as likely a cause as one that is a block further off."""
_GUESSES = sorted(
    itertools.product(_MARGINS_BLOCKS, _SPANS_TICKS),
    key=lambda it: it[0] + it[1] / _TICKS_PER_BLOCK,
)
_LEAST_WARNING_TICKS = 5
_LINGER_TICKS = 10
"""The longest that it takes to notice that a mark has gone."""
_BERTH_BLOCKS = 1.0
"""What is added to the margin of a warning that has hurt somebody who had left it."""
_ONE_HURT_TICKS = 20
"""Harm that comes within so long counts as one lesson."""
_HEARSAY = 0.5
"""What it counts for when one power drew, and another did the harm."""
_HURTS_OF_ADVICE = 3
_MISS_WEIGHT = 3
_GREEN_PARTICLES = ("HAPPY_VILLAGER", "COMPOSTER")


@attrs.define(eq=False)
class Drawing:
    """Every mark of one look, and what has come of them."""

    look: Look
    sketch: Sketch = attrs.Factory(Sketch)
    first_tick: int = 0
    """Since when it has been showing without a break."""
    last_tick: int = -MEMORY_TICKS
    margin: float = _SLACK_BLOCKS
    """How far past its edge it has hurt."""
    span_ticks: int = _SPANS_TICKS[0]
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
    judged_tick: float = -math.inf
    missed_tick: float = -math.inf

    @property
    def is_warning(self) -> bool:
        evidence = 1 + self.flights + self.hurts / 2
        return self.hurts >= 1 and evidence > _MISS_WEIGHT * self.misses

    @property
    def is_green(self) -> bool:
        red, green, blue = self.look.color or (0, 0, 0)
        return self.look.particle in _GREEN_PARTICLES or green > 2 * max(red, blue)

    def is_showing(self, now: int) -> bool:
        return now <= self.last_tick + self.span_ticks

    def covers(self, at: Location | Entity, now: int, delay: int = 0) -> bool:
        """As one sees it who takes `delay` ticks to notice anything."""
        since = now - self.span_ticks - min(delay, _LINGER_TICKS)
        return self.sketch.covers(at.x, at.y, at.z, self.margin, since, now - delay)

    def has_covered(self, at: Location, now: int, delay: int) -> bool:
        """As `covers`, with the newest marks too: one looks before one runs."""
        since = now - self.span_ticks - min(delay, _LINGER_TICKS)
        return self.sketch.covers(at.x, at.y, at.z, self.margin, since, now)

    def shelters_at(self, at: Location | Entity) -> bool:
        """Only its latest marks count, since a shelter that has moved leaves none behind."""
        return self.sketch.covers(at.x, at.y, at.z, 0.0, *self._latest)

    def middles(self) -> list[tuple[float, float, float]]:
        return self.sketch.middles(*self._latest)

    @property
    def _latest(self) -> tuple[int, int]:
        return self.last_tick - _LEAST_WARNING_TICKS + 1, self.last_tick

    def has_been_seen(self, now: int, delay: int) -> bool:
        return self.is_showing(now) and now >= self.first_tick + delay

    def note_drawn(self, now: int) -> None:
        self.first_tick = self.first_tick if self.is_showing(now) else now
        self.last_tick = now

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
        is_wider = margin > self.margin
        if is_wider and self.is_warning:
            self.flights, margin = 0, margin + _BERTH_BLOCKS
        elif now >= self.judged_tick + _ONE_HURT_TICKS:
            self.hurts += 1 if culprit == self.look.power else _HEARSAY
            self.judged_tick = now
        self.margin = margin + _SLACK_BLOCKS if is_wider else self.margin
        self.span_ticks = max(self.span_ticks, span_ticks)

    def note_miss(self, now: int) -> None:
        if now >= self.missed_tick + _ONE_HURT_TICKS:
            self.misses, self.missed_tick = self.misses + 1, now
        if not self.is_warning:
            self.margin, self.span_ticks = _SLACK_BLOCKS, _SPANS_TICKS[0]


def learn(drawings: Sequence[Drawing], victim: Entity, culprit: str, now: int) -> bool:
    """Somebody has been hurt by this power. Returns whether a drawing explains it."""
    own = [it for it in drawings if it.look.power == culprit]
    havens = [it for it in own if _may_shelter(it, victim, now)]
    suspects = [it for it in own if it not in havens]
    guesses = _GUESSES[:1] if havens else _GUESSES
    warned = _blame_one(suspects, guesses, victim, culprit, now, _LEAST_WARNING_TICKS)
    if havens and not warned:
        for haven in havens:
            haven.shelters = True
        return True
    # What appears with the harm is no warning, but it may go on hurting.
    fresh = [it for it in suspects if it is not warned and it.last_tick >= now - 1]
    struck = _blame_one(_new_here(fresh, victim, now), _GUESSES[:1], victim, culprit, now, 0)
    if warned or struck:
        return True
    for drawing in drawings:
        if culprit in drawing.culprits and drawing.is_showing(now):
            drawing.note_miss(now)
    others = [it for it in drawings if it.exposure_ticks <= MEMORY_TICKS * (1 + it.hurts)]
    return not own and bool(
        _blame_one(others, _GUESSES[:1], victim, culprit, now, _LEAST_WARNING_TICKS)
    )


def _may_shelter(drawing: Drawing, victim: Entity, now: int) -> bool:
    """Players take green for safe, so harm outside of it is read as a call to go in."""
    is_untried = drawing.is_green and drawing.shelters is not False and not drawing.hurts
    return is_untried and drawing.is_showing(now) and not drawing.shelters_at(victim)


def _new_here(drawings: Sequence[Drawing], at: Entity, now: int) -> list[Drawing]:
    before = now - _SPANS_TICKS[1], now - _LEAST_WARNING_TICKS
    return [it for it in drawings if not it.sketch.covers(at.x, at.y, at.z, it.margin, *before)]


def _blame_one(
    suspects: Sequence[Drawing],
    guesses: Sequence[tuple[float, int]],
    at: Entity,
    culprit: str,
    now: int,
    lead_ticks: int,
) -> Drawing | None:
    """One that is known to reach there; or else the nearest and latest, and the least trodden."""

    def was_there(drawing: Drawing, margin: float, ticks: int) -> bool:
        return drawing.sketch.covers(at.x, at.y, at.z, margin, now - ticks, now - lead_ticks)

    for known in suspects:
        if known.is_warning and was_there(known, known.margin, known.span_ticks):
            known.blame(culprit, known.margin, known.span_ticks, now)
            return known
    for margin, ticks in guesses if suspects else ():
        if found := [it for it in suspects if was_there(it, margin, ticks)]:
            likeliest = min(found, key=lambda it: (it.misses, it.exposure_ticks / (1 + it.hurts)))
            likeliest.blame(culprit, margin, ticks, now)
            return likeliest
    return None
