"""The server's part, played without a server: endless flat floors and the players on them."""

import math
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from mobwright.arena.server.players import Avatar
from mobwright.driver import Driver
from mobwright.engine.world.terrain import AIR, FLOOR, Terrain, build_rooms
from mobwright.model.items.food import HungerHeld, HungerReleased
from mobwright.model.limits import RefusedError
from mobwright.model.persistence.records import Profile
from mobwright.model.protocol.effects import BlockSet, Effect, EliteSpawned, Log, Pushed, Teleported
from mobwright.model.protocol.inputs import (
    BlockChanged,
    GroundLaid,
    Input,
    Joined,
    PlayerInfo,
    Wall,
)
from mobwright.model.protocol.instances import CopyWanted, DeletionWanted, WorldCopied, WorldDeleted
from mobwright.model.world.entities import Elite, Player
from mobwright.model.world.geometry import Location, Vec
from mobwright.runtime import Host

WALL_RADIUS = 20.0
_LONGEST_ENTRY_TICKS = 100


class Server:
    """It speaks to the host through the same inputs and effects as a live server does.

    Each world has a floor of its own. Bots fight in one of them, around `centre`.
    """

    def __init__(self, host: Host, centre: Location, wall_radius: float | None) -> None:
        self.host = host
        self.game = host.game
        self.driver = Driver(host)
        self.centre = centre
        self.avatars: dict[str, Avatar] = {}
        self.worlds = Worlds()
        self._wall_radius = wall_radius
        self._terrains: defaultdict[str, Terrain] = defaultdict(Terrain)
        self._replaced: dict[Location, str | None] = {}
        """What was there before the host set a block; None for bare floor or air."""
        self._waiting: list[Input] = []
        self._carried: list[Teleported] = []
        """Its own moves, which come back from the host as effects but are already made."""
        self._lay_floor(centre)

    @property
    def floor_y(self) -> float:
        return self._terrains[self.centre.world].floor_y

    def on_floor(self, place: Location) -> Location:
        return place.shifted(y=self.floor_y - place.y)

    def join(self, info: PlayerInfo, profile: Profile | None = None) -> None:
        """They have an avatar after the next step."""
        self._waiting.append(Joined(info, profile))

    def move_to(self, centre: Location, wall_radius: float | None) -> None:
        """Sets the scene elsewhere, in this world or another. The host knows after a step."""
        self.centre, self._wall_radius = centre, wall_radius
        self._lay_floor(centre)

    def clear_blocks(self) -> None:
        """Undoes all that the host has placed."""
        for at, before in self._replaced.items():
            terrain = self._terrains[at.world]
            material = before or (FLOOR if at.y < terrain.floor_y else AIR)
            terrain.put(at.block, material)
            self._waiting.append(BlockChanged(at, material))
        self._replaced.clear()

    def first_solid(self, start: Location, path: Vec) -> float | None:
        """As `game.blocks.first_solid`, with what the host has yet to be told."""
        return self._terrains[start.world].first_solid(start, path)

    def step(self, inputs: Iterable[Input] = ()) -> list[Effect]:
        """Moves every avatar, and then runs a tick with these inputs."""
        waiting, self._waiting = self._waiting, []
        terrains = self._terrains
        moves = [avatar.move(terrains[avatar.body.world]) for avatar in self.avatars.values()]
        news = self.worlds.answers(self.game.clock.tick)
        effects = self.host.step([*waiting, *filter(None, moves), *news, *inputs])
        known, self.avatars = self.avatars, {}
        for player in self.game.world.players():
            avatar = known.get(player.id)
            self.avatars[player.id] = avatar if avatar and avatar.player.present else Avatar(player)
        return self._carry_out(effects)

    def request(self, hook: Callable[..., Any], *arguments: object) -> tuple[Any, list[Effect]]:
        """Runs a tick, and asks the plugins in it, as a player's command would come in a tick.

        Returns their answer and the tick's effects. Raises `RefusedError` if one refuses.
        """
        answers: list[Any] = []
        ask = self.driver.hooks.request
        self.game.clock.after(1, lambda: answers.append(ask(hook, *arguments)))
        effects = self.step()
        if isinstance(answers[0], RefusedError):
            logged = [it.message for it in effects if isinstance(it, Log) and it.level != "info"]
            raise RefusedError("; ".join(logged) or str(answers[0]))
        return answers[0], effects

    def enter(self, hook: Callable[..., bool | None], *arguments: object) -> Iterator[list[Effect]]:
        """Yields the effects of each tick, until a plugin says that the bots are inside."""
        for _ in range(_LONGEST_ENTRY_TICKS):
            is_inside, effects = self.request(hook, *arguments)
            yield effects
            if is_inside:
                return
        raise RefusedError("no plugin let them in")

    def catch_up(self) -> list[Effect]:
        """Carries out what was done through `game` since the last step."""
        return self._carry_out(self.host.take_effects())

    def _carry_out(self, effects: list[Effect]) -> list[Effect]:
        carried, self._carried = self._carried, []
        new_floors: dict[str, Location] = {}
        boss_moved = False
        for effect in effects:
            match effect:
                case Pushed(player, velocity) if player in self.avatars:
                    self.avatars[player].push(velocity)
                case Teleported() if effect in carried:
                    carried.remove(effect)
                case Teleported(player, location, absolute) if player in self.avatars:
                    if absolute or self.is_elsewhere(location):
                        new_floors[location.world] = location
                    self.avatars[player].put(location)
                case HungerHeld(player, _, eating_factor) if player in self.avatars:
                    self.avatars[player].eating_factor = eating_factor
                case HungerReleased(player) if player in self.avatars:
                    self.avatars[player].eating_factor = 1.0
                case BlockSet(location, material):
                    terrain = self._terrains[location.world]
                    self._replaced.setdefault(location, terrain.placed.get(location.block))
                    terrain.put(location.block, material)
                case EliteSpawned(entity, location=location, phase=phase) if phase > 1:
                    elite = self.game.world.entity(entity)
                    if isinstance(elite, Elite) and elite.boss.phase_spawn_location:
                        new_floors[location.world], boss_moved = location, True
                case CopyWanted(world, blueprint):
                    build_rooms(self._terrains[world], blueprint.rooms)
                    self.worlds.ask(effect, self.game.clock.tick)
                case DeletionWanted(world):
                    self._terrains.pop(world, None)
                    self.worlds.ask(effect, self.game.clock.tick)
        # Only now, or those whose own teleport comes later would be carried from where they were.
        for place in new_floors.values():
            self._lay_floor(place)
        if boss_moved:
            self._bring_players_along()
        return effects

    def is_elsewhere(self, place: Location) -> bool:
        """A place under the floor or far outside the wall must be another room of the dungeon."""
        out = math.hypot(place.x - self.centre.x, place.z - self.centre.z)
        walled = self._wall_radius is not None and place.world == self.centre.world
        return place.y < self._terrains[place.world].floor_y or (walled and out > 2 * WALL_RADIUS)

    def _lay_floor(self, centre: Location) -> None:
        terrain, floor_y = self._terrains[centre.world], math.floor(centre.y)
        for avatar in self.avatars.values():
            body = avatar.body
            if body.world == centre.world and body.y == terrain.floor_y != floor_y:
                self.carry(avatar.player, body.location.shifted(y=floor_y - body.y))
        terrain.floor_y = floor_y
        if centre.world == self.centre.world:
            self.centre, radius = centre, self._wall_radius
            terrain.wall = Wall(centre.x, centre.z, radius) if radius else None
        self._waiting.append(GroundLaid(centre.world, floor_y, terrain.wall))

    def _bring_players_along(self) -> None:
        """On foot, they would reach a boss in another room only after it had given up on them."""
        for avatar in self.avatars.values():
            here = avatar.body.location
            if avatar.player.alive and here.world == self.centre.world and self.is_elsewhere(here):
                way = here - self.centre
                door = self.centre + Vec(way.x, 0, way.z).unit() * (self._wall_radius or 0)
                self.carry(avatar.player, self.on_floor(door))

    def carry(self, player: Player, to: Location) -> None:
        """Sets a player down elsewhere, in a way that is no fall."""
        self.avatars[player.id].put(to)
        self._carried.append(Teleported(player.id, to, False))
        self.game.bodies.teleport(player, to)


class Worlds:
    """Carries out the host's requests in their order. A test may make that slow, or fail."""

    def __init__(self) -> None:
        self.copies: list[str] = []
        """The names of the worlds that exist now."""
        self.delay_ticks = 0
        """How much later than on the next tick each request is answered."""
        self.copy_failure: str | None = None
        self.deletion_failure: str | None = None
        self.staged = False
        """A dungeon's bosses do not appear by themselves."""
        self._queue: deque[tuple[int, CopyWanted | DeletionWanted]] = deque()

    def ask(self, request: CopyWanted | DeletionWanted, tick: int) -> None:
        self._queue.append((tick + self.delay_ticks, request))

    def answers(self, tick: int) -> list[WorldCopied | WorldDeleted]:
        answers = []
        while self._queue and self._queue[0][0] <= tick:
            answers.append(self._carry_out(self._queue.popleft()[1]))
        return answers

    def _carry_out(self, request: CopyWanted | DeletionWanted) -> WorldCopied | WorldDeleted:
        world = request.world
        if isinstance(request, CopyWanted):
            if self.copy_failure is None:
                self.copies.append(world)
            return WorldCopied(world, self.copy_failure, self.staged)
        if self.deletion_failure is None and world in self.copies:
            self.copies.remove(world)
        return WorldDeleted(world, self.deletion_failure)
