"""Where a mob is willing to put itself: on firm ground, and inside the room that it fights in."""

import math

from mobwright._core import EDGE
from mobwright.engine.base.context import Part
from mobwright.engine.mobs.routes import Routes
from mobwright.engine.world.blocks import Blocks
from mobwright.engine.world.index import World
from mobwright.engine.world.movement import Bodies, carrier
from mobwright.model.world.entities import Elite, Mob
from mobwright.model.world.geometry import Location, Vec

_SAFE_DROP_BLOCKS = 3
_TELEPORT_TRIES = 64
_UNSAFE_BLOCKS = ("WATER", "LAVA", "FIRE", "SOUL_FIRE")


class SafeGround(Part):
    _world: World
    _bodies: Bodies
    _blocks: Blocks
    _routes: Routes

    def ground_below(self, start: Location, depth: float) -> Location | None:
        """The first free place on top of a solid block, going down from `start`."""
        terrain, (x, top, z) = self._world.peek(start.world).terrain, start.block
        for y in range(top, top - math.ceil(depth) - 1, -1):
            if terrain.is_solid((x, y - 1, z)) and not terrain.is_solid((x, y, z)):
                sunk = terrain.ray(start.x, y, start.z, 0, -1, 0) or 0.0
                return start.shifted(y=y - sunk - start.y)
        return None

    def can_step(self, mob: Mob, way: Vec) -> bool:
        """Whether a move that no target draws it to would be safe."""
        place = carrier(mob).location + way
        return self._is_safe(mob, place) and self._routes.can_go_straight(mob, place)

    def teleport_near(self, mob: Mob, centre: Location, blocks: float) -> None:
        """To a random place within so many blocks along each axis, if it finds one.

        The place is in its sight and near its own height, or it could leave its dungeon for good.
        """
        random = self._clock.random("mobs")
        for _ in range(0 if mob.vehicle else _TELEPORT_TRIES):
            x, z = random.between(-blocks, blocks), random.between(-blocks, blocks)
            ground = self.ground_below(centre.shifted(x, 1, z), _SAFE_DROP_BLOCKS + 1)
            if not (ground and self._is_safe(mob, ground) and self._has_headroom(mob, ground)):
                continue
            if self._blocks.first_solid(mob.eyes, ground - mob.location) is None:
                self._bodies.teleport(mob, ground)
                return

    def _has_headroom(self, mob: Mob, ground: Location) -> bool:
        terrain = self._world.peek(ground.world).terrain
        return terrain.has_room((ground.x, ground.y, ground.z), mob.width, mob.height)

    def _is_safe(self, mob: Mob, place: Location) -> bool:
        """Its leash bounds it, and so does the arena's stand-in for walls on a flat floor."""
        if max(abs(place.x), abs(place.z)) > EDGE or self._blocks.material(place) in _UNSAFE_BLOCKS:
            return False
        bounds = []
        if wall := self._world.peek(place.world).terrain.wall:
            bounds.append((wall.x, wall.z, wall.radius))
        if isinstance(mob, Elite) and mob.leash_radius >= 1:
            bounds.append((mob.home.x, mob.home.z, mob.leash_radius - 1))
        return all(
            math.hypot(place.x - x, place.z - z) <= max(radius, math.hypot(mob.x - x, mob.z - z))
            for x, z, radius in bounds
        )
