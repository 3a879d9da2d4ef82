"""A zone's shape and sizes as numbers, and how to build that shape at a place."""

import enum
from collections.abc import Callable

import attrs

from mobwright.model.world.geometry import Location, Vec
from mobwright.scripting.zones.rays import Ray, RotatingRay, TranslatingRay
from mobwright.scripting.zones.shapes import Shape, cone, cuboid, cylinder, sphere

Part = Shape | RotatingRay | TranslatingRay

_LARGEST = 1e9
"""Far wider than a world, and small enough that no product of sizes overflows."""


class Form(enum.StrEnum):
    CYLINDER = "CYLINDER"
    SPHERE = "SPHERE"
    DOME = "DOME"
    CUBOID = "CUBOID"
    CONE = "CONE"
    STATIC_RAY = "STATIC_RAY"
    ROTATING_RAY = "ROTATING_RAY"
    TRANSLATING_RAY = "TRANSLATING_RAY"


MOVING_FORMS = (Form.ROTATING_RAY, Form.TRANSLATING_RAY)
POINTED_FORMS = (Form.CONE, Form.STATIC_RAY, *MOVING_FORMS)
"""These need an end as well as a start."""


def _size(written: float) -> float:
    return min(max(written, 0.0), _LARGEST)


def _ticks(written: float) -> int:
    return int(_size(written))


@attrs.frozen
class Anchors:
    """Where one shape lies. A translating ray's ends travel to the final places."""

    start: Location
    end: Location
    final_start: Location | None = None
    final_end: Location | None = None


@attrs.frozen(kw_only=True)
class Figures:
    """The defaults are EliteScript's. A border's size is that of the hollow inside it."""

    shape: Form = Form.CYLINDER
    radius: float = attrs.field(default=5.0, converter=_size)
    border_radius: float = attrs.field(default=1.0, converter=_size)
    height: float = attrs.field(default=1.0, converter=_size)
    x: float = attrs.field(default=0.0, converter=_size)
    y: float = attrs.field(default=0.0, converter=_size)
    z: float = attrs.field(default=0.0, converter=_size)
    x_border: float = attrs.field(default=0.0, converter=_size)
    y_border: float = attrs.field(default=0.0, converter=_size)
    z_border: float = attrs.field(default=0.0, converter=_size)
    point_radius: float = attrs.field(default=0.5, converter=_size)
    ignores_solid_blocks: bool = True
    animation_duration: int = attrs.field(default=0, converter=_ticks)
    pitch_pre_rotation: float = 0.0
    yaw_pre_rotation: float = 0.0
    pitch_rotation: float = 0.0
    yaw_rotation: float = 0.0

    def place(self, anchors: Anchors) -> Part:
        return _BUILDERS[self.shape](self, anchors)


def _cuboid(figures: Figures, at: Anchors) -> Shape:
    size = Vec(figures.x, figures.y, figures.z or figures.x)
    inner_size = Vec(figures.x_border, figures.y_border, figures.z_border or figures.x_border)
    return cuboid(at.start, size, inner_size)


def _rotating_ray(figures: Figures, at: Anchors) -> RotatingRay:
    return RotatingRay(
        Ray.between(at.start, at.end, figures.point_radius, 2 * figures.point_radius),
        (figures.pitch_pre_rotation, figures.yaw_pre_rotation),
        (figures.pitch_rotation, figures.yaw_rotation),
        figures.animation_duration,
    )


def _translating_ray(figures: Figures, at: Anchors) -> TranslatingRay:
    travels = (at.final_start or at.start) - at.start, (at.final_end or at.end) - at.end
    return TranslatingRay(
        at.start, at.end, *travels, figures.point_radius, figures.animation_duration
    )


_BUILDERS: dict[Form, Callable[[Figures, Anchors], Part]] = {
    Form.CYLINDER: lambda it, at: cylinder(at.start, it.radius, it.border_radius, it.height),
    Form.SPHERE: lambda it, at: sphere(at.start, it.radius, it.border_radius),
    Form.DOME: lambda it, at: sphere(at.start, it.radius, it.border_radius, dome=True),
    Form.CUBOID: _cuboid,
    Form.CONE: lambda it, at: cone(at.start, at.end, it.radius, it.border_radius),
    Form.STATIC_RAY: lambda it, at: Ray.between(at.start, at.end, it.point_radius, it.point_radius),
    Form.ROTATING_RAY: _rotating_ray,
    Form.TRANSLATING_RAY: _translating_ray,
}
