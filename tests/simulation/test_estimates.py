"""The statistics, against printed tables and the standard library."""

import random
import statistics

import pytest

from mobwright.simulation.estimates import Mean, critical_t, quantile, wilson
from mobwright.simulation.totals import HealthOverTime


@pytest.mark.parametrize(
    ("degrees", "confidence", "t"),
    [(1, 0.95, 12.706), (2, 0.95, 4.303), (5, 0.99, 4.032), (30, 0.95, 2.042), (1000, 0.99, 2.581)],
)
def test_students_t_is_that_of_the_tables(degrees, confidence, t):
    assert critical_t(degrees, confidence) == pytest.approx(t, abs=5e-4)


@pytest.mark.parametrize(
    ("wins", "runs", "ends"),
    [(0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (50, 100, (0.4038, 0.5962))],
)
def test_a_win_rate_has_wilsons_interval(wins, runs, ends):
    assert wilson(wins, runs) == pytest.approx(ends, abs=5e-5)


def test_a_mean_has_students_interval():
    draw, mean = random.Random(1), Mean()
    sample = [draw.gauss(1e6, 3) for _ in range(31)]
    for value in sample:
        mean.add(value)
    middle, margin = statistics.mean(sample), 2.042 * statistics.stdev(sample) / 31**0.5
    assert mean.interval() == pytest.approx((middle - margin, middle + margin), abs=1e-3)


def test_a_quantile_is_a_value_of_the_sample():
    counts = {30: 1, 10: 1, 20: 8}
    assert [quantile(counts, share) for share in (0, 0.1, 0.11, 0.9, 1)] == [10, 10, 20, 20, 30]


def test_a_run_that_is_over_keeps_its_last_health():
    health = HealthOverTime()
    for samples in ([100, 0], [100, 10], [100, 90, 80, 70]):
        health.add(bytes(samples))
    assert health.quantiles(0.5) == [100, 10, 10, 10]
    assert health.quantiles(1) == [100, 90, 80, 70]
