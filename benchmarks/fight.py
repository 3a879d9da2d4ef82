"""Three bots against a real boss of three phases, from making the host to the result."""

import itertools
import statistics
import time
from collections.abc import Iterator

from benchmarks.measuring import Figure, empty_call, ratio, real_dungeons
from mobwright import Content
from mobwright.arena.bots.party import parse_party
from mobwright.arena.encounters.plan import Plan
from mobwright.simulation.runs import Job, play_run

TICK_SECONDS = 0.05


def boiler() -> tuple[Content, Plan]:
    content = Content.load(real_dungeons())
    return content, Plan(boss=content.boss("the_cave_boiler_p1"), party=parse_party("10,10,10"))


def figures() -> Iterator[Figure]:
    job = Job(*boiler())
    seeds, tick_seconds = itertools.count(), []

    def tick() -> float:
        began = time.process_time()
        run = play_run(job, next(seeds))
        assert run
        tick_seconds.append((time.process_time() - began) / run.result.ticks)
        return tick_seconds[-1]

    yield Figure("A tick, in empty Python calls", ratio(tick, empty_call), at_most=1200)
    yield Figure("Times real time", TICK_SECONDS / statistics.median(tick_seconds))
