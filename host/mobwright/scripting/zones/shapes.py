"""A shape in the world, and what listing its sample points costs."""

import math
from collections.abc import Hashable

import attrs

from mobwright._core import ZoneGeometry
from mobwright.model.world.geometry import Location, Vec
from mobwright.scripting.zones.grids import GridCache, Offsets

_GRIDS = GridCache()
_CONE_CELLS_PER_ROW = 3
"""A cone tests each cell, and so many are priced as a row of another shape."""


@attrs.define
class Shape:
    origin: Location
    geometry: ZoneGeometry
    full_key: Hashable
    border_key: Hashable
    cells_per_row: int | None = None
    """For a shape that is priced by its cells."""

    @property
    def cells(self) -> int:
        """What filling it costs: the blocks of the box around it."""
        return math.prod(self.geometry.extent)

    @property
    def rows(self) -> float:
        """What working out its sample points costs, in rows of a grid."""
        x, y, z = self.geometry.extent
        return x * y * z / self.cells_per_row if self.cells_per_row else x * y

    def grid_key(self, border: bool) -> Hashable:
        """Equal for shapes with the same sample points; None if they are never kept."""
        return self.border_key if border else self.full_key

    def offsets(self, border: bool) -> Offsets:
        """Its sample points, from `origin`."""
        return _GRIDS.get(self.grid_key(border), self.geometry, border)


def triple(of: Location | Vec) -> tuple[float, float, float]:
    return of.x, of.y, of.z


def sphere(origin: Location, radius: float, inner_radius: float, *, dome: bool = False) -> Shape:
    geometry = ZoneGeometry.sphere(triple(origin), radius, inner_radius, dome)
    key = "dome" if dome else "sphere", radius
    return Shape(origin, geometry, (key, 0.0), (key, inner_radius))


def cylinder(origin: Location, radius: float, inner_radius: float, height: float) -> Shape:
    geometry = ZoneGeometry.cylinder(triple(origin), radius, inner_radius, height)
    key = "cylinder", radius, height
    return Shape(origin, geometry, (key, 0.0), (key, inner_radius))


def cuboid(origin: Location, size: Vec, inner_size: Vec) -> Shape:
    geometry = ZoneGeometry.cuboid(triple(origin), triple(size), triple(inner_size))
    key = "cuboid", size
    return Shape(origin, geometry, key, (key, inner_size))


def cone(apex: Location, base: Location, radius: float, inner_radius: float) -> Shape:
    """Its samples are whole-number points of the world, so its origin is the corner of a block."""
    corner = Location(apex.world, *apex.block)
    tip, axis = triple(apex - corner), triple(base - apex)
    geometry = ZoneGeometry.cone(triple(corner), tip, axis, radius, inner_radius)
    key = "cone", tip, axis, radius
    return Shape(corner, geometry, key, (key, inner_radius), _CONE_CELLS_PER_ROW)
