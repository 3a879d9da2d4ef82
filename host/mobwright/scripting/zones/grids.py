"""Keeps the offsets that fill a shape, so that a power pays for listing them only once."""

from collections.abc import Hashable

from mobwright._core import Grid, ZoneGeometry

Offsets = Grid | list[tuple[float, float, float]]

_CACHED_ROWS = 500_000


class GridCache:
    """Bounded by rows and not by entries, since one grid can be a million times another."""

    def __init__(self, most_rows: int = _CACHED_ROWS) -> None:
        self._most_rows = most_rows
        self._grids: dict[Hashable, Grid] = {}
        self._rows = 0

    def get(self, key: Hashable, geometry: ZoneGeometry, border: bool) -> Offsets:
        """A ray's points are no grid, and are not kept."""
        if key in self._grids:
            return self._grids[key]
        offsets = geometry.offsets(border)
        if isinstance(offsets, Grid):
            if self._rows > self._most_rows:
                self._grids, self._rows = {}, 0
            self._grids[key] = offsets
            self._rows += offsets.rows + 1
        return offsets
