"""Means, quantiles and confidence intervals, in memory that does not grow with the sample."""

import bisect
import functools
import itertools
import math
from collections.abc import Mapping
from statistics import NormalDist

import attrs

CONFIDENCE = 0.95

_MOST_DEGREES = 1000
"""Past this, Student's t is within a third of a percent of its limit."""

Interval = tuple[float, float]


@attrs.define
class Mean:
    """Welford's running mean and variance."""

    count: int = 0
    value: float = 0.0
    _squares: float = 0.0

    def add(self, sample: float) -> None:
        self.count += 1
        step = sample - self.value
        self.value += step / self.count
        self._squares += step * (sample - self.value)

    def interval(self, confidence: float = CONFIDENCE) -> Interval | None:
        """Student's; None from fewer than two samples, or from figures too large to square."""
        if self.count < 2 or not math.isfinite(self._squares):
            return None
        error = math.sqrt(self._squares / (self.count - 1) / self.count)
        margin = error * critical_t(min(self.count - 1, _MOST_DEGREES), confidence)
        return self.value - margin, self.value + margin


def wilson(successes: int, trials: int) -> Interval:
    """The interval of a rate. Unlike the plain one, it has a width at 0% and at 100%."""
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    middle = (successes + z * z / 2) / (trials + z * z)
    margin = z * math.sqrt(successes * (trials - successes) / trials + z * z / 4) / (trials + z * z)
    return middle - margin if successes else 0.0, middle + margin if successes < trials else 1.0


def quantile(counts: Mapping[int, int], share: float) -> int:
    """The least value that this share of the sample does not exceed."""
    values = sorted(counts)
    ranks = list(itertools.accumulate(counts[value] for value in values))
    return values[bisect.bisect_left(ranks, round(share * ranks[-1], 6))]


@functools.lru_cache(maxsize=64)
def critical_t(degrees: int, confidence: float) -> float:
    """The t that Student's distribution stays within, on both sides, with this probability."""
    low, high = 0.0, math.pi / 2
    for _ in range(50):
        angle = (low + high) / 2
        low, high = (angle, high) if _within(angle, degrees) < confidence else (low, angle)
    return math.sqrt(degrees) * math.tan(low)


def _within(angle: float, degrees: int) -> float:
    """The chance that |t| < sqrt(degrees) * tan(angle). For whole degrees it is a finite sum."""
    cosine, odd = math.cos(angle), degrees % 2
    term, total = cosine if odd else 1.0, 0.0
    for power in range(odd, degrees - 1, 2):
        total += term
        term *= cosine * cosine * (power + 1) / (power + 2)
    total *= math.sin(angle)
    return (angle + total) * 2 / math.pi if odd else total
