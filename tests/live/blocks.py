"""Prints, one a line, the states that the arena reads in a box of a `region` folder.

The arguments are the folder and the box's two corners. x runs fastest, then z, then y.
"""

import sys
from itertools import product
from pathlib import Path

from mobwright._core import Ground, Terrain


def states_in(regions, west, bottom, north, east, top, south):
    chunks = product(range(west >> 4, (east >> 4) + 1), range(north >> 4, (south >> 4) + 1))
    terrain = Terrain()
    terrain.lay(Ground.read(regions, list(chunks)))
    for y, z, x in product(range(bottom, top + 1), range(north, south + 1), range(west, east + 1)):
        material, data = terrain.material((x, y, z)).lower(), terrain.data((x, y, z))
        yield f"{material}[{','.join(sorted(data.split(',')))}]" if data else material


if __name__ == "__main__":
    print("\n".join(states_in(Path(sys.argv[1]), *map(int, sys.argv[2:]))))
