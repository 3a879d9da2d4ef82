"""The whole-number offsets that fill a shape.

They are kept as rows along z, so that counting them or picking a few never visits them all.
"""

import bisect
import itertools
import math
from collections.abc import Callable, Hashable, Iterable, Iterator

Point = tuple[float, float, float]
Row = tuple[int, int, range]
"""An x, a y, and the values of z there."""

_CACHED_ROWS = 500_000


class Grid:
    def __init__(self, rows: Iterable[Row]) -> None:
        self.rows = [row for row in rows if row[2]]
        self._starts = [0, *itertools.accumulate(len(zs) for _, _, zs in self.rows)]

    def __len__(self) -> int:
        return self._starts[-1]

    def __iter__(self) -> Iterator[Point]:
        return ((x, y, z) for x, y, zs in self.rows for z in zs)

    def __getitem__(self, index: int) -> Point:
        row = bisect.bisect_right(self._starts, index) - 1
        x, y, zs = self.rows[row]
        return x, y, zs[index - self._starts[row]]


Offsets = Grid | list[Point]


class GridCache:
    """Bounded by rows and not by entries, since one grid can be a million times another."""

    def __init__(self, most_rows: int = _CACHED_ROWS) -> None:
        self._most_rows = most_rows
        self._grids: dict[Hashable, Grid] = {}
        self._rows = 0

    def get(self, key: Hashable, rows: Callable[[], Iterable[Row]]) -> Grid:
        grid = self._grids.get(key)
        if grid is None:
            grid = Grid(rows())
            if self._rows > self._most_rows:
                self._grids, self._rows = {}, 0
            self._grids[key] = grid
            self._rows += len(grid.rows) + 1
        return grid


def without_middle(zs: range, reach: int) -> tuple[range, ...]:
    """`zs` without the values from `-reach` to `reach`. A negative reach takes none."""
    if reach < 0:
        return (zs,)
    return range(zs.start, min(-reach, zs.stop)), range(max(reach + 1, zs.start), zs.stop)


def ring_row(x: int, y: int, side: int, outer_squared: float, inner_squared: float) -> list[Row]:
    """Each z from `-side` to `side - 1` whose square is below the outer but not the inner."""
    reach = _largest_with_square_below(outer_squared)
    zs = range(max(-side, -reach), min(side, reach + 1))
    return [(x, y, part) for part in without_middle(zs, _largest_with_square_below(inner_squared))]


def _largest_with_square_below(bound: float) -> int:
    return math.isqrt(math.ceil(bound) - 1) if bound > 0 else -1
