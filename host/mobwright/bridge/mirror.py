"""A copy of the server's blocks. It holds only the sections that the rules have asked about."""

import itertools
import math
from collections.abc import Iterator

from mobwright.bridge.messages import SectionKey, SectionLoaded, SectionsWanted
from mobwright.engine.world.index import World
from mobwright.engine.world.terrain import AIR, WORLD_BOTTOM_Y, WORLD_TOP_Y, Cell, Terrain
from mobwright.model.limits import RefusedError
from mobwright.model.world import names
from mobwright.model.world.geometry import Box, Location

UNKNOWN = "BARRIER"
"""What a block reads as until its section has come."""

_CELLS = 16**3
_LOOK_AHEAD_TICKS = 10
_SWEEP_TICKS = 1200
_MOST_SECTIONS_AWAITED = 1024
_MOST_SECTIONS_KEPT = 20_000
_AROUND = sorted(itertools.product((-1, 0, 1), repeat=3), key=lambda it: sum(map(abs, it)))

Section = list[str]
"""One material if it is the same throughout, and otherwise one for each cell."""


class MirroredTerrain(Terrain):
    def __init__(self) -> None:
        super().__init__()
        self.floor_y = -math.inf
        self.missed: dict[SectionKey, None] = {}
        """Those that were asked about, and that the adapter has not yet been asked for."""
        self._awaited: dict[SectionKey, dict[Cell, str]] = {}
        """The sections requested, each with the blocks written there since."""
        self._overdue: set[SectionKey] = set()
        self._used: dict[SectionKey, Section] = {}
        self._idle: dict[SectionKey, Section] = {}
        self._solid = _solid_materials()

    @property
    def has_blocks(self) -> bool:
        return True

    def material(self, cell: Cell) -> str:
        return self._known(cell) or UNKNOWN

    def knows(self, cell: Cell) -> bool:
        return self.material(cell) != UNKNOWN

    def is_solid(self, cell: Cell) -> bool:
        return self.material(cell) in self._solid

    def buries(self, cell: Cell) -> bool:
        return self._known(cell) in self._solid

    def put(self, cell: Cell, material: str) -> bool:
        x, y, z = cell
        key = x >> 4, y >> 4, z >> 4
        if section := self.section(key):
            section *= _CELLS // len(section)
            section[(y & 15) << 8 | (z & 15) << 4 | x & 15] = material
        if key in self._awaited:
            self._awaited[key][cell] = material
        return WORLD_BOTTOM_Y <= y < WORLD_TOP_Y

    def highest_y(self, x: int, z: int) -> int:
        """Uses the sections that have arrived, and requests the others."""
        for top in range(WORLD_TOP_Y - 1, WORLD_BOTTOM_Y, -16):
            section = self.section((x >> 4, top >> 4, z >> 4))
            for y in range(top, top - 16, -1) if section and section != [AIR] else ():
                if self.is_solid((x, y, z)):
                    return y
        return WORLD_BOTTOM_Y - 1

    def solids_in(self, box: Box) -> list[Cell]:
        xs = range(math.floor(box.min_x), math.floor(box.max_x) + 1)
        ys = range(math.floor(box.min_y), math.floor(box.max_y) + 1)
        zs = range(math.floor(box.min_z), math.floor(box.max_z) + 1)
        column = xs.start >> 4, zs.start >> 4
        in_one_column = column == ((xs.stop - 1) >> 4, (zs.stop - 1) >> 4)
        if not (in_one_column and ys.start >= WORLD_BOTTOM_Y and ys.stop <= WORLD_TOP_Y):
            return list(filter(self.is_solid, itertools.product(xs, ys, zs)))
        # The usual case, in which each section is looked up once a layer and not once a block.
        solid = self._solid
        layers = [
            (y, section)
            for y in ys
            if (section := self.section((column[0], y >> 4, column[1])) or [UNKNOWN]) != [AIR]
        ]
        return [
            (x, y, z)
            for x in xs
            for y, section in layers
            for z in zs
            if section[((y & 15) << 8 | (z & 15) << 4 | x & 15) % len(section)] in solid
        ]

    def section(self, key: SectionKey) -> Section | None:
        """Returns the section and keeps it in memory, or requests it and returns None."""
        if section := self._used.get(key):
            return section
        if key in self._idle:
            self._used[key] = self._idle.pop(key)
            return self._used[key]
        if key not in self._awaited and self._has_room():
            self._awaited[key], self.missed[key] = {}, None
        return None

    def load(self, loaded: SectionLoaded) -> None:
        if loaded.section in self._awaited:
            self._used[loaded.section] = _unpacked(loaded)
            self._idle.pop(loaded.section, None)
            for cell, material in self._awaited.pop(loaded.section).items():
                self.put(cell, material)

    def refetch(self, cell: Cell) -> None:
        """Asks for the cell's section again. Until that arrives, the old copy is used."""
        key = cell[0] >> 4, cell[1] >> 4, cell[2] >> 4
        if key in self._used or key in self._idle or key in self._awaited:
            self._awaited[key], self.missed[key] = {}, None

    def sweep(self) -> None:
        """Forgets what has not been asked about since the last sweep, and what has not come."""
        self._idle, self._used = self._used, {}
        for key in self._overdue & self._awaited.keys():
            del self._awaited[key]
        self._overdue = set(self._awaited)

    def ask_again(self) -> None:
        self.missed = dict.fromkeys(self._awaited)

    def _has_room(self) -> bool:
        kept = len(self._used) + len(self._idle)
        return len(self._awaited) < _MOST_SECTIONS_AWAITED and kept < _MOST_SECTIONS_KEPT

    def _known(self, cell: Cell) -> str | None:
        x, y, z = cell
        if not WORLD_BOTTOM_Y <= y < WORLD_TOP_Y:
            return AIR
        section = self.section((x >> 4, y >> 4, z >> 4))
        if section is None:
            return None
        return section[((y & 15) << 8 | (z & 15) << 4 | x & 15) % len(section)]


class Mirror:
    def __init__(self, world: World) -> None:
        self._world = world
        self._terrains: dict[str, MirroredTerrain] = {}

    def follow(self, world: str) -> None:
        if world not in self._terrains:
            self._terrains[world] = self._world.space(world).terrain = MirroredTerrain()

    def forget(self, world: str) -> None:
        self._terrains.pop(world, None)

    def load(self, loaded: SectionLoaded) -> None:
        if terrain := self._terrains.get(loaded.world):
            terrain.load(loaded)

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
                    terrain.section((x + east, y + up, z + south))
            if terrain.missed:
                yield SectionsWanted(world, tuple(terrain.missed))
                terrain.missed = {}


def _solid_materials() -> frozenset[str]:
    return frozenset(name for name, block in names.blocks().items() if block.solid)


def _unpacked(loaded: SectionLoaded) -> Section:
    counts, places, blocks = loaded.runs[::2], loaded.runs[1::2], names.blocks()
    whole = len(counts) == len(places) and sum(counts) == _CELLS and min(loaded.runs) >= 0
    if not whole or max(places) >= len(loaded.palette):
        raise RefusedError(f"a section's runs must cover {_CELLS:,} blocks from its palette")
    palette = [name if name in blocks else UNKNOWN for name in loaded.palette]
    if len(places) == 1:
        return [palette[places[0]]]
    section: Section = []
    for count, place in zip(counts, places, strict=True):
        section += [palette[place]] * count
    return section
