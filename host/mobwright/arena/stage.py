"""The server's part, played without a server: an endless flat floor and the players on it."""

import math
from collections.abc import Iterable

from mobwright.arena.avatars import Avatar
from mobwright.engine.terrain import Terrain
from mobwright.model.effects import BlockSet, Effect, EliteSpawned, Pushed, Teleported
from mobwright.model.entities import Elite, Player
from mobwright.model.geometry import Location, Vec
from mobwright.model.inputs import GroundLaid, Input, Joined, PlayerInfo, Wall
from mobwright.model.profiles import Profile
from mobwright.runtime import Host

WALL_RADIUS = 20.0


class Stage:
    """It speaks to the host through the same inputs and effects as a live server does."""

    def __init__(self, host: Host, centre: Location, wall_radius: float | None) -> None:
        self.host = host
        self.game = host.game
        self.centre = centre
        self.avatars: dict[str, Avatar] = {}
        self._wall_radius = wall_radius
        self._terrain = Terrain()
        self._waiting: list[Input] = []
        self._carried: list[Teleported] = []
        """Its own moves, which come back from the host as effects but are already made."""
        self._lay_floor(centre)

    @property
    def floor_y(self) -> float:
        return self._terrain.floor_y

    def join(self, info: PlayerInfo, profile: Profile | None = None) -> None:
        """They have an avatar after the next step."""
        self._waiting.append(Joined(info, profile))

    def step(self, inputs: Iterable[Input] = ()) -> list[Effect]:
        """Moves every avatar, and then runs a tick with these inputs."""
        waiting, self._waiting = self._waiting, []
        moves = filter(None, [avatar.move(self._terrain) for avatar in self.avatars.values()])
        effects = self.host.step([*waiting, *moves, *inputs])
        self.avatars = {
            player.id: self.avatars.get(player.id) or Avatar(player)
            for player in self.game.world.players()
        }
        return self._carry_out(effects)

    def catch_up(self) -> list[Effect]:
        """Carries out what was done through `game` since the last step."""
        return self._carry_out(self.host.take_effects())

    def _carry_out(self, effects: list[Effect]) -> list[Effect]:
        carried, self._carried = self._carried, []
        new_centre, boss_moved = None, False
        for effect in effects:
            match effect:
                case Pushed(player, velocity) if player in self.avatars:
                    self.avatars[player].push(velocity)
                case Teleported() if effect in carried:
                    carried.remove(effect)
                case Teleported(player, location, absolute) if player in self.avatars:
                    if location.world == self.centre.world and (
                        absolute or self.is_off_stage(location)
                    ):
                        new_centre = location
                    self.avatars[player].put(location)
                case BlockSet(location, material) if location.world == self.centre.world:
                    self._terrain.put(location.block, material)
                case EliteSpawned(entity, location=location, phase=phase) if phase > 1:
                    elite = self.game.world.entity(entity)
                    if isinstance(elite, Elite) and elite.boss.phase_spawn_location:
                        new_centre, boss_moved = location, True
        # Only now, or those whose own teleport comes later would be carried from where they were.
        if new_centre:
            self._lay_floor(new_centre)
        if boss_moved:
            self._fetch_stragglers()
        return effects

    def is_off_stage(self, place: Location) -> bool:
        """A place under the floor or far outside the wall must be another room of the dungeon."""
        out = math.hypot(place.x - self.centre.x, place.z - self.centre.z)
        outside = self._wall_radius is not None and out > 2 * WALL_RADIUS
        return place.y < self.floor_y or outside

    def _lay_floor(self, centre: Location) -> None:
        floor_y = math.floor(centre.y)
        for avatar in self.avatars.values():
            if avatar.body.y == self.floor_y != floor_y:
                self.carry(avatar.player, avatar.body.location.shifted(y=floor_y - self.floor_y))
        wall = Wall(centre.x, centre.z, self._wall_radius) if self._wall_radius else None
        self.centre, self._terrain.floor_y, self._terrain.wall = centre, floor_y, wall
        self._waiting.append(GroundLaid(centre.world, floor_y, wall))

    def _fetch_stragglers(self) -> None:
        """On foot, they would reach a boss in another room only after it had given up on them."""
        for avatar in self.avatars.values():
            if avatar.player.alive and self.is_off_stage(avatar.body.location):
                way = avatar.body.location - self.centre
                door = self.centre + Vec(way.x, 0, way.z).unit() * (self._wall_radius or 0)
                self.carry(avatar.player, door.shifted(y=self.floor_y - door.y))

    def carry(self, player: Player, to: Location) -> None:
        """Sets a player down elsewhere, in a way that is no fall."""
        self.avatars[player.id].put(to)
        self._carried.append(Teleported(player.id, to, False))
        self.game.bodies.teleport(player, to)
