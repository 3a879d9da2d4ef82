"""A player's body on the server's side: the arena moves it, and reports where it went."""

from mobwright._core import Pilot
from mobwright.engine.world.terrain import Terrain
from mobwright.model.protocol.inputs import Moved
from mobwright.model.world.entities import Living, Player
from mobwright.model.world.geometry import Location, Vec
from mobwright.sites.footing import SHORT_SEARCH_NODES

_SNEAK_FACTOR = 0.3
_BUSY_FACTOR = 0.2
_ARRIVAL_BLOCKS = 1.5


class Avatar:
    def __init__(self, player: Player) -> None:
        self.player = player
        self.pilot = Pilot.of_player()
        self.pilot.limit(SHORT_SEARCH_NODES, None)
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
        self.pilot.forget()

    def head_for(self, goal: Location, *, sprinting: bool) -> None:
        """By a route. Like `step_to`, it holds for the next move."""
        self.pilot.head_for(goal.x, goal.y, goal.z, _ARRIVAL_BLOCKS, 0, 0)
        self.sprinting = sprinting

    def step_to(self, goal: Location | None, *, sprinting: bool) -> None:
        if goal:
            self.pilot.step_to(goal.x, goal.y, goal.z, 0)
        self.sprinting = sprinting

    def next_point(self, terrain: Terrain, goal: Location) -> Location:
        point = self.pilot.heading(terrain, self.body, (goal.x, goal.y, goal.z), _ARRIVAL_BLOCKS)
        return Location(goal.world, *point)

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
        effort = (_BUSY_FACTOR if self.busy else 1) * (_SNEAK_FACTOR if self.sneaking else 1)
        self.pilot.move_player(terrain, body, player.speed, sprinting, effort)
        moved = Moved(
            player.id, body.location, body.velocity, body.on_ground, sprinting, self.sneaking
        )
        if moved == self._reported and moved.location == player.location:
            return None
        self._reported = moved
        return moved
