"""What a real world costs: finding paths in it, and playing in it."""

import functools
import itertools
import time
from collections.abc import Iterator

import attrs

from benchmarks.measuring import Cost, Figure, empty_call, per_call, ratio
from mobwright import Content
from mobwright._core import Pilot
from mobwright.arena.bots.party import parse_party
from mobwright.arena.encounters.plan import Plan
from mobwright.simulation.runs import Job, play_run
from mobwright.sites.footing import WORLD_SEARCH_NODES
from mobwright.sites.site import site_of_dungeon

_ROUNDS = 7


def _tick_of(job: Job) -> Cost:
    seeds = itertools.count()

    def tick() -> float:
        began = time.process_time()
        run = play_run(job, next(seeds))
        assert run
        return (time.process_time() - began) / run.result.ticks

    return tick


def figures() -> Iterator[Figure]:
    content = Content.bundled()
    kiln = content.packages["old_kiln.yml"]
    plan = Plan(package=kiln, party=parse_party("12,12,12"))
    real, flat = (_tick_of(Job(content, it)) for it in (plan, attrs.evolve(plan, flat=True)))
    yield Figure("A tick of the Old Kiln, against a flat one", ratio(real, flat, _ROUNDS))

    terrain = site_of_dungeon(content, kiln).terrain()
    for what, pilot, start, goal in (
        ("A zombie's path round a stack", Pilot.of_mob(0, 0.6, 1.95), (25.5, 64, 8), (33.5, 64, 8)),
        ("A bot's path through three rooms", Pilot.of_player(), (0.5, 64, 0.5), (80.5, 64, 8.5)),
    ):
        pilot.limit(WORLD_SEARCH_NODES, None)
        search = functools.partial(pilot.route, terrain, start, [goal], 1.5)
        assert search().goal == 0
        yield Figure(f"{what}, in empty calls", ratio(per_call(search, calls=20), empty_call))
