"""200 players fighting 1,000 elites behind the bridge. Each elite has three Lua powers."""

import statistics
from collections.abc import Iterator

from benchmarks.measuring import Figure, empty_call, peak_megabytes
from benchmarks.server import Server

PLAYERS = 200
TICKS = 400


def figures() -> Iterator[Figure]:
    server = Server(PLAYERS)
    with server:
        ticks, calls = zip(*((server.tick(), empty_call()) for _ in range(TICKS)), strict=True)
    # Each is set against a second's baselines, so that one fast one cannot pass for a slow tick.
    baselines = (statistics.median(calls[max(n - 20, 0) : n + 1]) for n in range(TICKS))
    costs = [tick / baseline for tick, baseline in zip(ticks, baselines, strict=True)]
    worst_percent = statistics.quantiles(costs, n=100)[-1]
    yield Figure("The median tick, in empty Python calls", statistics.median(costs))
    yield Figure("The 99th-percentile tick", worst_percent, at_most=300_000)
    yield Figure("The longest tick", max(costs))
    yield Figure("The median tick, in milliseconds", 1000 * statistics.median(ticks))
    yield Figure("Peak memory, in MB", peak_megabytes(), at_most=500)
    yield Figure("Elites at the end", server.elites)
    yield Figure("Ops a tick", server.ops.total() / TICKS)
    yield Figure("Kills a second", 20 * server.ops["died"] / TICKS)
