"""The blocks of one world: an endless floor, and what has been placed on it."""

import functools
import itertools
import math
from collections.abc import Iterator

from mobwright.model.definitions.packages import BlockBox
from mobwright.model.protocol.inputs import DEFAULT_FLOOR_Y, Wall
from mobwright.model.world import names
from mobwright.model.world.geometry import Box, Location, Vec

Cell = tuple[int, int, int]

AIR = "AIR"
FLOOR = "STONE"
WORLD_BOTTOM_Y = -64
WORLD_TOP_Y = 320

_SWEEP_BLOCKS = 4
_MOST_SWEEPS = 256


class Terrain:
    def __init__(self) -> None:
        self.floor_y: float = DEFAULT_FLOOR_Y
        """Minus infinity when there is no floor."""
        self.wall: Wall | None = None
        self.placed: dict[Cell, str] = {}
        self.solids: set[Cell] = set()

    @property
    def has_blocks(self) -> bool:
        """False for a bare floor, on which nothing need be looked up."""
        return bool(self.placed)

    def buries(self, cell: Cell) -> bool:
        """Whether a body that has its eyes here is to be lifted out."""
        return cell in self.solids

    def material(self, cell: Cell) -> str:
        return self.placed.get(cell) or (FLOOR if cell[1] < self.floor_y else AIR)

    def knows(self, cell: Cell) -> bool:
        """Whether `material` is what really stands there, so that it could be put back."""
        return True

    def is_solid(self, cell: Cell) -> bool:
        return cell[1] < self.floor_y or cell in self.solids

    def put(self, cell: Cell, material: str) -> bool:
        """False if it would dig the floor."""
        solid = names.blocks()[material].solid
        in_floor = cell[1] < self.floor_y
        if in_floor and not solid:
            return False
        self.placed.pop(cell, None)
        self.solids.discard(cell)
        if material != (FLOOR if in_floor else AIR):
            self.placed[cell] = material
            if solid:
                self.solids.add(cell)
        return True

    def highest_y(self, x: int, z: int) -> int:
        floor_top = int(max(self.floor_y - 1, WORLD_BOTTOM_Y - 1))
        if len(self.solids) > len(heights := range(WORLD_TOP_Y - 1, floor_top, -1)):
            return next((y for y in heights if (x, y, z) in self.solids), floor_top)
        return max([floor_top, *(y for at_x, y, at_z in self.solids if at_x == x and at_z == z)])

    def solids_in(self, box: Box) -> list[Cell]:
        """The placed solid blocks that reach into the box."""
        xs = range(math.floor(box.min_x), math.floor(box.max_x) + 1)
        ys = range(math.floor(box.min_y), math.floor(box.max_y) + 1)
        zs = range(math.floor(box.min_z), math.floor(box.max_z) + 1)
        if len(xs) * len(ys) * len(zs) < len(self.solids):
            return [cell for cell in itertools.product(xs, ys, zs) if cell in self.solids]
        return [cell for cell in self.solids if cell[0] in xs and cell[1] in ys and cell[2] in zs]

    def first_solid(self, start: Location, path: Vec) -> float | None:
        if start.y < self.floor_y:
            return 0.0
        entries = [(self.floor_y - start.y) / path.y] if start.y + path.y < self.floor_y else []
        for swept in _boxes_along(start, path) if self.has_blocks else ():
            for x, y, z in self.solids_in(swept):
                entry = Box(x, y, z, x + 1, y + 1, z + 1).entry(start, path)
                if entry is not None:
                    entries.append(entry)
        return min(entries, default=None)


def _boxes_along(start: Location, path: Vec) -> Iterator[Box]:
    """Short ones, since the blocks in one box around a slanting path grow with its length cubed."""
    pieces = min(math.ceil(path.length / _SWEEP_BLOCKS), _MOST_SWEEPS) or 1
    x, y, z = start.x, start.y, start.z
    for piece in range(1, pieces + 1):
        along = piece / pieces
        a, b, c = start.x + path.x * along, start.y + path.y * along, start.z + path.z * along
        yield Box(min(x, a), min(y, b), min(z, c), max(x, a), max(y, b), max(z, c))
        x, y, z = a, b, c


def build_rooms(terrain: Terrain, rooms: tuple[BlockBox, ...]) -> None:
    placed, solids = _blocks_of(rooms)
    terrain.placed.update(placed)
    terrain.solids.update(solids)


@functools.lru_cache(maxsize=16)
def _blocks_of(rooms: tuple[BlockBox, ...]) -> tuple[dict[Cell, str], frozenset[Cell]]:
    filled: dict[Cell, str] = {}
    for box in rooms:
        xs, ys, zs = box.spans
        filled |= dict.fromkeys(itertools.product(xs, ys, zs), box.material)
    placed, blocks = {cell: it for cell, it in filled.items() if it != AIR}, names.blocks()
    return placed, frozenset(cell for cell, material in placed.items() if blocks[material].solid)
