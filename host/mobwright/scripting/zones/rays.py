"""Rays: a line of points, each with a radius. Two kinds of ray move."""

import math

import attrs

from mobwright.game.blocks import Blocks
from mobwright.model.world.entities import Living
from mobwright.model.world.geometry import Location, Vec
from mobwright.scripting.zones.grids import Offsets, Point
from mobwright.scripting.zones.shapes import Shape

_MOST_STEPS = 500
_POINTS_PER_ROW = 10
_LONGEST_SWEEP_BLOCKS = 512
_ROUNDING = 1e-9


@attrs.define
class Ray(Shape):
    """Its points are the origin and the end of each step. It has no border."""

    origin: Location
    step: Vec
    steps: int
    point_radius: float

    @classmethod
    def between(cls, start: Location, end: Location, point_radius: float, stride: float) -> "Ray":
        way = end - start
        steps = int(min(way.length / stride + _ROUNDING, _MOST_STEPS)) if stride else 0
        return cls(start, way.unit() * stride, steps, point_radius)

    @property
    def cells(self) -> int:
        return self.steps + 1

    @property
    def rows(self) -> float:
        return self.cells / _POINTS_PER_ROW

    def grid_key(self, border: bool) -> None:
        return None

    def contains(self, x: float, y: float, z: float, border: bool) -> bool:
        near = self._points_near(x, y, z, self.point_radius)
        return not border and any(math.dist(point, (x, y, z)) < self.point_radius for point in near)

    def holds(self, entity: Living, border: bool) -> bool:
        at, radius, half = self.origin, self.point_radius, entity.height / 2
        reach = radius + half + entity.width
        near = self._points_near(entity.x - at.x, entity.y + half - at.y, entity.z - at.z, reach)
        if border or not near:
            return False
        box = entity.box
        return any(box.distance_to(at.x + x, at.y + y, at.z + z) <= radius for x, y, z in near)

    def offsets(self, border: bool) -> Offsets:
        return [] if border else self._points(0, self.steps)

    def stopped_by(self, blocks: Blocks) -> "Ray":
        """Without its first point in a solid block, and those after it."""
        path = self.step * self.steps
        entry = blocks.first_solid(self.origin, path) if path.length <= _LONGEST_SWEEP_BLOCKS else 0
        if entry is not None:
            for number in range(max(1, int(entry * self.steps)), self.steps + 1):
                if blocks.is_solid(self.origin + self.step * number):
                    return attrs.evolve(self, steps=number - 1)
        return self

    def _points(self, first: int, last: int) -> list[Point]:
        step = self.step
        return [(step.x * n, step.y * n, step.z * n) for n in range(first, last + 1)]

    def _points_near(self, x: float, y: float, z: float, reach: float) -> list[Point]:
        """At least those within `reach`; most entities are far from the line, and get none."""
        step, stride = self.step, self.step.length
        if not stride:
            return self._points(0, 0)
        along = (x * step.x + y * step.y + z * step.z) / stride
        if x * x + y * y + z * z - along * along > reach * reach + _ROUNDING:
            return []
        first, last = (min(max(n / stride, 0), self.steps) for n in (along - reach, along + reach))
        return self._points(math.floor(first), math.ceil(last))


@attrs.define
class TranslatingRay:
    """Both of its ends move in straight lines."""

    start: Location
    end: Location
    start_travel: Vec
    end_travel: Vec
    point_radius: float
    ticks: int

    def after(self, ticks: int) -> Ray:
        share = min(ticks / self.ticks, 1.0) if self.ticks else 0.0
        start, end = self.start + self.start_travel * share, self.end + self.end_travel * share
        return Ray.between(start, end, self.point_radius, self.point_radius)


class RotatingRay:
    """It turns about its origin. Each pair of angles is a pitch and a yaw."""

    def __init__(
        self, ray: Ray, first_turn: tuple[float, float], whole_turn: tuple[float, float], ticks: int
    ) -> None:
        step = ray.step.rotated(yaw=first_turn[1])
        side = step.rotated(yaw=90)
        self._ray = attrs.evolve(ray, step=_turned_about(step, side.unit(), first_turn[0]))
        self._hinge = Vec(side.x, 0, side.z).unit()
        self._pitch, self._yaw = (angle / max(ticks, 1) for angle in whole_turn)
        self._ticks = ticks
        self._turns_made = 0

    def after(self, ticks: int) -> Ray:
        """Time only goes forward. The two turns do not commute, so each tick's are made in turn."""
        while self._turns_made < min(ticks, self._ticks):
            self._turns_made += 1
            ray = self._ray
            step = _turned_about(ray.step, self._hinge, self._pitch).rotated(yaw=self._yaw)
            self._ray = Ray(ray.origin, step, ray.steps, ray.point_radius)
        return self._ray


def _turned_about(vector: Vec, axis: Vec, degrees: float) -> Vec:
    if not degrees or not axis.length:
        return vector
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    across = Vec(
        axis.y * vector.z - axis.z * vector.y,
        axis.z * vector.x - axis.x * vector.z,
        axis.x * vector.y - axis.y * vector.x,
    )
    return vector * cos + across * sin + axis * (axis.dot(vector) * (1 - cos))
