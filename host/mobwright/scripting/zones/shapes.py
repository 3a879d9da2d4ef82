"""The shapes that have a volume. A border is what lies in the shape but not in its inner twin."""

import abc
import itertools
import math
from collections.abc import Hashable, Iterator

import attrs

from mobwright.model.world.entities import Living
from mobwright.model.world.geometry import Box, Location, Vec
from mobwright.scripting.zones.grids import GridCache, Offsets, Row, ring_row, without_middle

_GRIDS = GridCache()
_CONE_CELLS_PER_ROW = 3
"""A cone tests each cell, and so many take as long as a row of another shape."""


class Shape(abc.ABC):
    """Points are given as offsets from `origin`."""

    __slots__ = ()
    origin: Location

    @property
    @abc.abstractmethod
    def cells(self) -> int:
        """What filling it costs: the blocks of the box around it."""

    @property
    @abc.abstractmethod
    def rows(self) -> float:
        """What working out its sample points costs, in rows of a grid."""

    @abc.abstractmethod
    def grid_key(self, border: bool) -> Hashable:
        """Equal for shapes with the same sample points; None if they are never kept."""

    @abc.abstractmethod
    def contains(self, x: float, y: float, z: float, border: bool) -> bool: ...

    @abc.abstractmethod
    def holds(self, entity: Living, border: bool) -> bool: ...

    def offsets(self, border: bool) -> Offsets:
        """Its sample points."""
        return _GRIDS.get(self.grid_key(border), lambda: self._rows(border))

    def _rows(self, border: bool) -> Iterator[Row]:
        """The rows of its grid. A shape that overrides `offsets` needs none."""
        raise NotImplementedError


@attrs.define
class Sphere(Shape):
    origin: Location
    radius: float
    inner_radius: float

    @property
    def cells(self) -> int:
        heights = self._heights()
        return (2 * math.floor(self.radius)) ** 2 * (heights.stop - heights.start)

    @property
    def rows(self) -> float:
        return 2 * math.floor(self.radius) * len(self._heights())

    def grid_key(self, border: bool) -> Hashable:
        return type(self), self.radius, self.inner_radius if border else 0.0

    def contains(self, x: float, y: float, z: float, border: bool) -> bool:
        distance = math.hypot(x, y, z)
        return distance < self.radius and not (border and distance < self.inner_radius)

    def holds(self, entity: Living, border: bool) -> bool:
        at, waist = self.origin, entity.eye_height / 2
        distance = math.hypot(entity.x - at.x, entity.y + waist - at.y, entity.z - at.z)
        return distance <= self.radius + waist and not (
            border and distance <= self.inner_radius + waist
        )

    def _heights(self) -> range:
        return range(-math.floor(self.radius), math.ceil(self.radius))

    def _rows(self, border: bool) -> Iterator[Row]:
        side, inner = math.floor(self.radius), self.inner_radius if border else 0.0
        for x, y in itertools.product(range(-side, side), self._heights()):
            taken = x * x + y * y
            yield from ring_row(x, y, side, self.radius**2 - taken, inner**2 - taken)


@attrs.define
class Dome(Sphere):
    """For an entity only its border is cut off below; the whole dome is a sphere."""

    def contains(self, x: float, y: float, z: float, border: bool) -> bool:
        return y > -1 and super().contains(x, y, z, border)

    def holds(self, entity: Living, border: bool) -> bool:
        return (not border or entity.y - self.origin.y > -1) and super().holds(entity, border)

    def _heights(self) -> range:
        return range(math.ceil(self.radius))


@attrs.define
class Cylinder(Shape):
    """It stands on its origin. It holds an entity only whole, and in a square."""

    origin: Location
    radius: float
    inner_radius: float
    height: float

    @property
    def cells(self) -> int:
        return (2 * math.floor(self.radius)) ** 2 * math.ceil(self.height)

    @property
    def rows(self) -> float:
        return 2 * math.floor(self.radius) * math.ceil(self.height)

    def grid_key(self, border: bool) -> Hashable:
        return Cylinder, self.radius, self.inner_radius if border else 0.0, self.height

    def contains(self, x: float, y: float, z: float, border: bool) -> bool:
        out = math.hypot(x, z)
        within = out < self.radius and not (border and out < self.inner_radius)
        return within and 0 <= y < self.height

    def holds(self, entity: Living, border: bool) -> bool:
        at, width = self.origin, entity.width
        x, z = abs(entity.x - at.x), abs(entity.z - at.z)
        return (
            _meets_circle(x, z, width, self.radius)
            and at.y <= entity.y
            and entity.y + entity.height <= at.y + self.height
            and not (border and _meets_circle(x, z, width, self.inner_radius))
        )

    def _rows(self, border: bool) -> Iterator[Row]:
        side, inner = math.floor(self.radius), self.inner_radius if border else 0.0
        for x, y in itertools.product(range(-side, side), range(math.ceil(self.height))):
            yield from ring_row(x, y, side, self.radius**2 - x * x, inner**2 - x * x)


def _meets_circle(x: float, z: float, width: float, radius: float) -> bool:
    if x > radius + width / 2 or z > radius + width / 2:
        return False
    return min(x, z) <= width / 2 or math.hypot(x - width, z - width) / 2 <= radius


@attrs.define
class Cuboid(Shape):
    """A size is the whole length for samples and entities, but half of it for a point."""

    origin: Location
    size: Vec
    inner_size: Vec

    @property
    def cells(self) -> int:
        return math.ceil(self.size.x) * math.ceil(self.size.y) * math.ceil(self.size.z)

    @property
    def rows(self) -> float:
        return math.ceil(self.size.x) * math.ceil(self.size.y)

    def grid_key(self, border: bool) -> Hashable:
        return Cuboid, self.size, self.inner_size if border else None

    def contains(self, x: float, y: float, z: float, border: bool) -> bool:
        size, inner, x, y, z = self.size, self.inner_size, abs(x), abs(y), abs(z)
        if not border:
            return x <= size.x and y <= size.y and z <= size.z
        in_wall = inner.x / 2 <= x <= size.x / 2 or inner.z / 2 <= z <= size.z / 2
        return in_wall and not (size.y > 0 and inner.y <= y <= size.y)

    def holds(self, entity: Living, border: bool) -> bool:
        body = entity.box
        return body.overlaps(self._box(self.size)) and not (
            border and body.overlaps(self._box(self.inner_size))
        )

    def _box(self, size: Vec) -> Box:
        x, y, z = self.origin.block
        west, east = math.floor(x - size.x / 2), math.floor(x + size.x / 2)
        north, south = math.floor(z - size.z / 2), math.floor(z + size.z / 2)
        return Box(west, y, north, east, y + size.y / 2, south)

    def _rows(self, border: bool) -> Iterator[Row]:
        zs, inner = _centred(self.size.z), self.inner_size
        for x, y in itertools.product(_centred(self.size.x), range(math.ceil(self.size.y))):
            if not border:
                yield x, y, zs
            elif y <= inner.y:
                hollow = -1 if abs(x) >= inner.x // 2 else math.floor(inner.z / 2) - 1
                yield from ((x, y, part) for part in without_middle(zs, hollow))


def _centred(size: float) -> range:
    first = -math.floor(size / 2)
    return range(first, first + math.ceil(size))


@attrs.define
class Cone(Shape):
    """Its samples are whole-number points of the world, so its origin is the corner of a block."""

    origin: Location
    apex: Vec
    axis: Vec
    radius: float
    inner_radius: float

    @classmethod
    def between(cls, apex: Location, base: Location, radius: float, inner_radius: float) -> "Cone":
        corner = Location(apex.world, *apex.block)
        return cls(corner, apex - corner, base - apex, radius, inner_radius)

    @property
    def cells(self) -> int:
        return math.prod(span.stop - span.start for span in self._spans())

    @property
    def rows(self) -> float:
        return self.cells / _CONE_CELLS_PER_ROW

    def grid_key(self, border: bool) -> Hashable:
        return Cone, self.apex, self.axis, self.radius, self.inner_radius if border else None

    def contains(self, x: float, y: float, z: float, border: bool) -> bool:
        return self._is_within(x, y, z, self.radius) and not (
            border and self._is_within(x, y, z, self.inner_radius)
        )

    def holds(self, entity: Living, border: bool) -> bool:
        x, y, z = entity.x - self.origin.x, entity.y - self.origin.y, entity.z - self.origin.z

        def touches(radius: float) -> bool:
            return any(self._is_within(x, y + entity.height * up, z, radius) for up in (0, 0.5, 1))

        return touches(self.radius) and not (border and touches(self.inner_radius))

    def _is_within(self, x: float, y: float, z: float, radius: float) -> bool:
        apex, axis = self.apex, self.axis
        x, y, z, squared = x - apex.x, y - apex.y, z - apex.z, axis.dot(axis)
        along = (x * axis.x + y * axis.y + z * axis.z) / squared if squared else -1.0
        if not 0 <= along <= 1:
            return False
        off = math.hypot(x - along * axis.x, y - along * axis.y, z - along * axis.z)
        return off <= along * radius

    def _spans(self) -> list[range]:
        spans = []
        parts = map(attrs.astuple, (self.apex, self.axis, self.axis.unit()))
        for tip, length, share in zip(*parts, strict=True):
            rim = self.radius * math.sqrt(max(0.0, 1 - share * share))
            low, high = min(tip, tip + length - rim), max(tip, tip + length + rim)
            spans.append(range(math.floor(low), math.ceil(high) + 1))
        return spans

    def _rows(self, border: bool) -> Iterator[Row]:
        xs, ys, zs = self._spans()
        for x, y in itertools.product(xs, ys):
            start = zs.start
            for inside, run in itertools.groupby(self.contains(x, y, z, border) for z in zs):
                stop = start + len(list(run))
                if inside:
                    yield x, y, range(start, stop)
                start = stop
