"""What a party makes of being hurt.

No drawing means anything at first. When a power hurts somebody, the drawing that stood there just
before is blamed, and the party learns how far past its edge and how long after it the harm comes.
A drawing is trusted again if leaving it does not help.
"""

import itertools
from collections.abc import Sequence

import attrs

from mobwright.arena.bots.drawings import MEMORY_TICKS, SHORTEST_SPAN_TICKS, SLACK_BLOCKS, Drawing
from mobwright.model.world.geometry import Location

_Guess = tuple[float, int]
"""How far past a mark the harm came, and how many ticks after it."""

_MARGINS_BLOCKS = (SLACK_BLOCKS, 1.0, 2.0, 3.0, 4.5)
_SPANS_TICKS = (SHORTEST_SPAN_TICKS, 25, 45, 70, 100, MEMORY_TICKS)
_TICKS_PER_BLOCK = 40
"""A mark that is this much older is as likely a cause as one that is a block further off."""
_GUESSES = sorted(
    itertools.product(_MARGINS_BLOCKS, _SPANS_TICKS),
    key=lambda it: it[0] + it[1] / _TICKS_PER_BLOCK,
)
_LEAST_WARNING_TICKS = 5
_FAIR_WARNING_TICKS = 30
_EARLY_TICKS = 45
_EARLY_GUESSES = [(margin, _EARLY_TICKS) for margin in _MARGINS_BLOCKS[:2]]
_MISSES_OF_A_SHELTER = 2


@attrs.frozen
class Hurt:
    at: Location
    culprit: str
    """The file of the power."""
    tick: int

    def follows(self, drawing: Drawing, guess: _Guess, lead_ticks: int) -> bool:
        """Whether a mark stood there at least `lead_ticks` before."""
        at, (margin, ticks) = self.at, guess
        since, until = self.tick - ticks, self.tick - lead_ticks
        return drawing.sketch.covers(at.x, at.y, at.z, margin, since, until)


def learn(drawings: Sequence[Drawing], hurt: Hurt) -> bool:
    """Returns whether a drawing explains it."""
    own = [it for it in drawings if it.look.power == hurt.culprit]
    known = [it for it in drawings if it.was_known_before(hurt.tick)]
    havens = [it for it in own if _may_shelter(it, hurt)]
    suspects = [it for it in own if it not in havens]
    warned = _blame_one(suspects, _GUESSES[:1] if havens else _GUESSES, hurt, _LEAST_WARNING_TICKS)
    if warned in known:
        _blame_what_came_first(suspects, hurt)
    elif havens and not warned:
        for haven in havens:
            haven.shelters = True
        return True
    # What appears with the harm is no warning, but it may go on hurting.
    fresh = [it for it in suspects if it is not warned and _is_new_there(it, hurt)]
    struck = _blame_one(fresh, _GUESSES[:1], hurt, 0)
    if not warned:
        for drawing in drawings:
            if _has_missed(drawing, hurt):
                drawing.note_miss(hurt.tick)
        others = [it for it in drawings if it not in own and _is_little_trodden(it)]
        warned = _blame_one(others, _GUESSES[:1], hurt, _LEAST_WARNING_TICKS)
    return bool(warned or struck)


def _may_shelter(drawing: Drawing, hurt: Hurt) -> bool:
    """Players take green for safe. They try any other colour once nothing else has helped."""
    if drawing.shelters is False or not drawing.is_showing(hurt.tick):
        return False
    is_likely = drawing.shelters or (drawing.is_green and not drawing.hurts)
    is_left = drawing.misses >= _MISSES_OF_A_SHELTER and drawing.is_passing
    is_long = hurt.tick - drawing.first_tick >= _FAIR_WARNING_TICKS
    is_worth_trying = is_likely or (is_left and is_long and not drawing.is_warning)
    return is_worth_trying and not drawing.shelters_at(hurt.at, before=hurt.tick)


def _blame_what_came_first(suspects: Sequence[Drawing], hurt: Hurt) -> None:
    """A known warning has not saved them. If it came too late, there may be an earlier one."""
    fairly = (
        it for it in suspects if hurt.follows(it, (it.margin, _EARLY_TICKS), _FAIR_WARNING_TICKS)
    )
    if not any(it.is_warning for it in fairly):
        passing = [it for it in suspects if it.is_passing and not it.is_warning]
        _blame_one(passing, _EARLY_GUESSES, hurt, _FAIR_WARNING_TICKS)


def _is_new_there(drawing: Drawing, hurt: Hurt) -> bool:
    was_there = hurt.follows(drawing, (drawing.margin, _SPANS_TICKS[1]), _LEAST_WARNING_TICKS)
    return drawing.last_tick >= hurt.tick - 1 and not was_there


def _has_missed(drawing: Drawing, hurt: Hurt) -> bool:
    is_own = drawing.look.power == hurt.culprit
    is_judged = hurt.culprit in drawing.culprits or (is_own and drawing.is_passing)
    is_outside = drawing.is_showing(hurt.tick) and not drawing.covers(hurt.at, hurt.tick)
    return is_judged and is_outside


def _is_little_trodden(drawing: Drawing) -> bool:
    return drawing.exposure_ticks <= MEMORY_TICKS * (1 + drawing.hurts)


def _blame_one(
    suspects: Sequence[Drawing], guesses: Sequence[_Guess], hurt: Hurt, lead_ticks: int
) -> Drawing | None:
    """One that is known to reach there; or else the nearest and latest, and the least trodden."""
    for known in suspects:
        if known.is_warning and hurt.follows(known, (known.margin, known.span_ticks), lead_ticks):
            known.blame(hurt.culprit, known.margin, known.span_ticks, hurt.tick)
            return known
    for guess in guesses if suspects else ():
        if found := [it for it in suspects if hurt.follows(it, guess, lead_ticks)]:
            likeliest = min(found, key=lambda it: (it.misses, it.exposure_ticks / (1 + it.hurts)))
            likeliest.blame(hurt.culprit, *guess, hurt.tick)
            return likeliest
    return None
