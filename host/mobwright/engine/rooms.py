"""Building a world from boxes of blocks."""

import functools
import itertools

from mobwright.engine.terrain import AIR, Cell, Terrain
from mobwright.model.definitions.packages import BlockBox
from mobwright.model.world import names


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
