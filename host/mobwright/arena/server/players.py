"""A player's body on the server's side: the arena moves it, and reports where it went."""

import math

from mobwright.engine.world import physics
from mobwright.engine.world.terrain import Terrain
from mobwright.model.protocol.inputs import Moved
from mobwright.model.world.entities import Living, Player
from mobwright.model.world.geometry import Location, Vec

_GROUND_PUSH_PER_SPEED = 0.98
_SPRINT_FACTOR = 1.3
_AIR_PUSH = 0.0196
_SNEAK_FACTOR = 0.3
_BUSY_FACTOR = 0.2
_COASTING = 1 / (1 - physics.GROUND_DRAG)


class Avatar:
    def __init__(self, player: Player) -> None:
        self.player = player
        self.goal: Location | None = None
        self.sprinting = False
        self.sneaking = False
        self.busy = False
        """Eating, blocking or drawing a bow, which slows it to a fifth."""
        self.eating_factor = 1.0
        """How many times as long as usual the server has its meals take."""
        self.body = Living(id=player.id, serial=player.serial, name=player.name, world=player.world)
        self.body.statuses = player.statuses
        self.put(player.location)
        self.body.on_ground = player.on_ground
        self._reported: Moved | None = None

    def put(self, at: Location) -> None:
        body = self.body
        body.world, body.x, body.y, body.z = at.world, at.x, at.y, at.z
        body.yaw, body.pitch = at.yaw, at.pitch

    def push(self, velocity: Vec) -> None:
        self.body.vx, self.body.vy, self.body.vz = velocity.x, velocity.y, velocity.z

    def move(self, terrain: Terrain) -> Moved | None:
        """One tick of walking and falling. Returns the report, unless there is nothing new."""
        body, player = self.body, self.player
        if player.vehicle or not player.alive:
            self.put(player.location)
            return None
        body.gravity = player.gravity
        slowed = self.busy or self.sneaking or "BLINDNESS" in player.statuses
        sprinting = self.sprinting and not slowed
        physics.move(body, terrain, *self._stride(sprinting))
        moved = Moved(
            player.id, body.location, body.velocity, body.on_ground, sprinting, self.sneaking
        )
        if moved == self._reported and moved.location == player.location:
            return None
        self._reported = moved
        return moved

    def _stride(self, sprinting: bool) -> tuple[float, float]:
        body = self.body
        if self.goal is None:
            return 0.0, 0.0
        dx, dz = self.goal.x - body.x, self.goal.z - body.z
        distance = math.hypot(dx, dz)
        if not distance:
            return 0.0, 0.0
        push = _GROUND_PUSH_PER_SPEED * self.player.speed if body.on_ground else _AIR_PUSH
        push *= (_SPRINT_FACTOR if sprinting else 1) * (_BUSY_FACTOR if self.busy else 1)
        push *= _SNEAK_FACTOR if self.sneaking else 1
        push = min(push, distance / _COASTING)
        return dx / distance * push, dz / distance * push
