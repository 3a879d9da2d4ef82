"""A copy of the server's blocks. It holds only the sections that the rules have asked about."""

import itertools
from collections.abc import Iterator

from mobwright.bridge.messages import SectionLoaded, SectionsWanted
from mobwright.engine.world.index import World
from mobwright.engine.world.terrain import Terrain
from mobwright.model.limits import MAX_COORDINATE, RefusedError
from mobwright.model.world.geometry import Location

_LOOK_AHEAD_TICKS = 10
_SWEEP_TICKS = 1200
_AROUND = sorted(itertools.product((-1, 0, 1), repeat=3), key=lambda it: sum(map(abs, it)))


class Mirror:
    def __init__(self, world: World) -> None:
        self._world = world
        self._terrains: dict[str, Terrain] = {}

    def follow(self, world: str) -> None:
        if world not in self._terrains:
            terrain = self._terrains[world] = self._world.space(world).terrain = Terrain()
            terrain.lay_floor(None, None)
            terrain.start_mirroring()

    def forget(self, world: str) -> None:
        self._terrains.pop(world, None)

    def load(self, loaded: SectionLoaded) -> None:
        terrain, runs = self._terrains.get(loaded.world), loaded.runs
        if max(map(abs, loaded.section)) > MAX_COORDINATE:
            raise RefusedError("a section must lie inside the world")
        is_huge = any(abs(it) > MAX_COORDINATE for it in runs)
        if terrain and (is_huge or not terrain.load(loaded.section, loaded.palette, runs)):
            raise RefusedError("a section's runs must cover 4,096 blocks from its palette")

    def refetch(self, at: Location) -> None:
        if terrain := self._terrains.get(at.world):
            terrain.refetch(at.block)

    def ask_again(self) -> None:
        """After a broken connection, which may have lost some answers."""
        for terrain in self._terrains.values():
            terrain.ask_again()

    def requests(self, tick: int) -> Iterator[SectionsWanted]:
        for world, terrain in self._terrains.items():
            if tick % _SWEEP_TICKS == 0:
                terrain.sweep()
            for player in self._world.players(world) if tick % _LOOK_AHEAD_TICKS == 0 else ():
                x, y, z = (it >> 4 for it in player.location.block)
                for east, up, south in _AROUND:
                    terrain.want((x + east, y + up, z + south))
            if missed := terrain.take_missed():
                yield SectionsWanted(world, tuple(missed))
