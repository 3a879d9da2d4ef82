"""Two data folders on the same seeds: what differs, and whether that is more than noise."""

import copy
import enum

import attrs

from mobwright.simulation.estimates import CONFIDENCE, Interval, Mean
from mobwright.simulation.measures import MEASURES, Measure, Unit
from mobwright.simulation.runs import Run

_CONFIDENCE_OF_EACH = 1 - (1 - CONFIDENCE) / len(MEASURES)
"""Bonferroni's: `CONFIDENCE` is then the chance that no measure at all gives a false alarm."""


class Verdict(enum.StrEnum):
    SAME = "same"
    """No seed gave a different figure."""
    NOISE = "noise"
    HIGHER = "higher"
    LOWER = "lower"
    UNKNOWN = "unknown"
    """Too few seeds gave the figure in both folders."""


@attrs.frozen
class Change:
    """The mean of a seed's figure in the data folder less its figure in the other."""

    mean: float | None
    low: float | None
    high: float | None
    pairs: int
    verdict: Verdict

    @property
    def is_real(self) -> bool:
        return self.verdict in (Verdict.HIGHER, Verdict.LOWER)


class Comparison:
    def __init__(self) -> None:
        self._differences = {name: Mean() for name in MEASURES}
        self._differing: set[str] = set()

    def add(self, run: Run, against: Run) -> None:
        for name, measure in MEASURES.items():
            ours, theirs = measure.of(run), measure.of(against)
            if ours is not None and theirs is not None:
                self._differences[name].add(ours - theirs)
            if ours != theirs:
                self._differing.add(name)

    def changes(self) -> dict[str, Change]:
        return {name: self._change(measure) for name, measure in MEASURES.items()}

    def _change(self, measure: Measure) -> Change:
        mean = self._differences[measure.name]
        interval = _interval(mean, measure.unit)
        low, high = interval or (None, None)
        verdict = _verdict(interval) if measure.name in self._differing else Verdict.SAME
        return Change(mean.value if mean.count else None, low, high, mean.count, verdict)


def _interval(differences: Mean, unit: Unit) -> Interval | None:
    if unit not in (Unit.RATE, Unit.COUNT):
        return differences.interval(_CONFIDENCE_OF_EACH)
    # Three wins against three defeats have no variance, and yet prove nothing. One more pair each
    # way gives whole numbers the doubt that they deserve.
    padded, middle = copy.copy(differences), 0 if unit is Unit.RATE else differences.value
    padded.add(middle + 1)
    padded.add(middle - 1)
    interval = padded.interval(_CONFIDENCE_OF_EACH)
    if interval and unit is Unit.RATE:
        return max(interval[0], -1.0), min(interval[1], 1.0)
    return interval


def _verdict(interval: Interval | None) -> Verdict:
    if interval is None:
        return Verdict.UNKNOWN
    low, high = interval
    return Verdict.HIGHER if low > 0 else Verdict.LOWER if high < 0 else Verdict.NOISE
