"""Vector arithmetic."""

import attrs

from mobwright.model.world.geometry import Location, Vec
from mobwright.scripting.lua.api.context import context
from mobwright.scripting.lua.binding import Kind
from mobwright.scripting.lua.calls import Call

vectors = Kind("Vectors", "Each method returns a new `{x, y, z}`.")
context.section(vectors, "Vector arithmetic.")


@attrs.frozen
class BetweenOptions:
    normalize: bool = False
    multiplier: float = 1.0
    offset: Vec | None = None


@vectors.query
def get_vector_between_locations(
    call: Call, _: None, start: Location, finish: Location, options: BetweenOptions
) -> Vec:
    """`finish - start`, then normalized, multiplied and offset. Zero across worlds."""
    if start.world != finish.world:
        return Vec()
    way = finish - start
    return (way.unit() if options.normalize else way) * options.multiplier + (
        options.offset or Vec()
    )


@vectors.query
def normalize_vector(call: Call, _: None, vector: Vec) -> Vec:
    """The same direction at length 1. Zero stays zero."""
    return vector.unit()


@vectors.query
def rotate_vector(call: Call, _: None, vector: Vec, pitch: float = 0, yaw: float = 0) -> Vec:
    """Turned about the x axis by `pitch` degrees, then about the y axis by `yaw`."""
    return vector.rotated(pitch, yaw)
