"""The blocks of one world. The core holds them; this gives it the host's own types."""

import functools
import math

from mobwright import _core
from mobwright.model.definitions.packages import BlockBox
from mobwright.model.protocol.inputs import DEFAULT_FLOOR_Y, Wall
from mobwright.model.world.entities import Living
from mobwright.model.world.geometry import Location, Vec

Cell = tuple[int, int, int]

AIR = "AIR"


class Terrain(_core.Terrain):
    """It starts as an endless flat floor."""

    def __init__(self) -> None:
        self.wall: Wall | None = None
        self.lay_floor(DEFAULT_FLOOR_Y, None)

    def lay_floor(self, floor_y: int | None, wall: Wall | None) -> None:
        self.wall = wall
        ring = (wall.x, wall.z, wall.radius) if wall else None
        self.lay_bounds(-math.inf if floor_y is None else floor_y, ring)

    def first_solid(self, start: Location, path: Vec) -> float | None:
        return self.ray(start.x, start.y, start.z, path.x, path.y, path.z)

    def sees(self, viewer: Living, other: Living) -> bool:
        """From eyes to eyes."""
        if not self.has_blocks:
            return True
        x, y, z = viewer.x, viewer.y + viewer.eye_height, viewer.z
        return self.ray(x, y, z, other.x - x, other.y + other.eye_height - y, other.z - z) is None


@functools.lru_cache(maxsize=16)
def joined(rooms: tuple[BlockBox, ...]) -> tuple[BlockBox, ...]:
    """With more boxes after them, which join each fence, pane and wall to its neighbours."""
    joints = _core.room_joints([(it.material, it.data, it.start, it.end) for it in rooms])
    return rooms + tuple(BlockBox(material, a, b, data) for material, data, a, b in joints)


@functools.lru_cache(maxsize=16)
def ground_of(rooms: tuple[BlockBox, ...]) -> _core.Ground:
    return _core.Ground.of_rooms([(it.material, it.data, it.start, it.end) for it in rooms])
