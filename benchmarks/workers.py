"""One simulation on two workers and on one, with the start of the pool and the runs' way back."""

import multiprocessing
import os
from collections.abc import Iterator

from benchmarks import fight
from benchmarks.measuring import Figure, ratio
from mobwright.simulation.batches import play_rounds
from mobwright.simulation.pool import local_workers
from mobwright.simulation.runs import Job

RUNS = 12


def figures() -> Iterator[Figure]:
    # This process was spawned, and would start its workers that way. `simulate` takes the default.
    multiprocessing.set_start_method(None, force=True)
    job = Job(*fight.boiler())

    def simulate(count: int) -> float:
        began = _seconds_with_children()
        with local_workers([job], count) as workers:
            played = sum(map(len, play_rounds(workers, range(RUNS))))
        assert played == RUNS
        return _seconds_with_children() - began

    cost = ratio(lambda: simulate(2), lambda: simulate(1), rounds=3)
    yield Figure("Two workers: times the processor time of one", cost, at_most=1.15)


def _seconds_with_children() -> float:
    times = os.times()
    return times.user + times.system + times.children_user + times.children_system
