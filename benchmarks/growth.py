"""What ten times the entities, or ten times the files, cost."""

import tracemalloc
from collections.abc import Callable, Iterator

from benchmarks.check import check_folder, data_folder
from benchmarks.measuring import Figure, per_unit, ratio
from benchmarks.server import ELITES_A_PLAYER, Server

TICKS_A_ROUND = 20


def figures() -> Iterator[Figure]:
    yield from _entities()
    yield from _files()


def _entities() -> Iterator[Figure]:
    players, what = 100 // ELITES_A_PLAYER, "From 100 to 1,000 elites and their players"

    def play(server: Server) -> float:
        return sum(server.tick() for _ in range(TICKS_A_ROUND))

    def warm_up(players: int) -> None:
        with Server(players):
            pass

    with Server(players) as few, Server(10 * players) as many:
        yield Figure(f"{what}: time", ratio(lambda: play(many), lambda: play(few), 7), at_most=12)
    memory = _peak_bytes(lambda: warm_up(10 * players)) / _peak_bytes(lambda: warm_up(players))
    yield Figure(f"{what}: memory", memory, at_most=12)


def _files() -> Iterator[Figure]:
    what = "From 1,000 to 10,000 files"
    with data_folder(1000) as few, data_folder(10_000) as many:
        time = ratio(
            per_unit(lambda: check_folder(many)), per_unit(lambda: check_folder(few)), rounds=3
        )
        yield Figure(f"{what}: time", time, at_most=12)
        memory = _peak_bytes(lambda: check_folder(many)) / _peak_bytes(lambda: check_folder(few))
        yield Figure(f"{what}: memory", memory, at_most=12)


def _peak_bytes(work: Callable[[], object]) -> int:
    """Of Python's heap, without what was there before."""
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
