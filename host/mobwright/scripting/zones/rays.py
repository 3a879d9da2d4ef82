"""Rays: a line of points, each with a radius. Two kinds of ray move."""

import math

import attrs

from mobwright._core import ZoneGeometry
from mobwright.game.blocks import Blocks
from mobwright.model.world.geometry import Location, Vec
from mobwright.scripting.zones.shapes import Shape, triple

_MOST_STEPS = 500
_POINTS_PER_ROW = 10
_LONGEST_SWEEP_BLOCKS = 512
_ROUNDING = 1e-9


class Ray(Shape):
    """Its points are the origin and the end of each step."""

    def __init__(self, origin: Location, step: Vec, steps: int, point_radius: float) -> None:
        geometry = ZoneGeometry.ray(triple(origin), triple(step), steps, point_radius)
        super().__init__(origin, geometry, None, None, _POINTS_PER_ROW)
        self.step = step
        self.steps = steps
        self.point_radius = point_radius

    @classmethod
    def between(cls, start: Location, end: Location, point_radius: float, stride: float) -> "Ray":
        way = end - start
        steps = int(min(way.length / stride + _ROUNDING, _MOST_STEPS)) if stride else 0
        return cls(start, way.unit() * stride, steps, point_radius)

    def with_step(self, step: Vec) -> "Ray":
        return Ray(self.origin, step, self.steps, self.point_radius)

    def stopped_by(self, blocks: Blocks) -> "Ray":
        """Without its first point in a solid block, and those after it."""
        path = self.step * self.steps
        entry = blocks.first_solid(self.origin, path) if path.length <= _LONGEST_SWEEP_BLOCKS else 0
        if entry is not None:
            for number in range(max(1, int(entry * self.steps)), self.steps + 1):
                if blocks.is_solid(self.origin + self.step * number):
                    return Ray(self.origin, self.step, number - 1, self.point_radius)
        return self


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
        self._ray = ray.with_step(_turned_about(step, side.unit(), first_turn[0]))
        self._hinge = Vec(side.x, 0, side.z).unit()
        self._pitch, self._yaw = (angle / max(ticks, 1) for angle in whole_turn)
        self._ticks = ticks
        self._turns_made = 0

    def after(self, ticks: int) -> Ray:
        """Time only goes forward. The two turns do not commute, so each tick's are made in turn."""
        step = self._ray.step
        while self._turns_made < min(ticks, self._ticks):
            self._turns_made += 1
            step = _turned_about(step, self._hinge, self._pitch).rotated(yaw=self._yaw)
        if step is not self._ray.step:
            self._ray = self._ray.with_step(step)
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
