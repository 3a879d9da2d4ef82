"""The worlds that the driver copies for matches, from the request to their deletion."""

from collections.abc import Callable

import attrs

from mobwright.engine.base.clock import Timer
from mobwright.engine.base.context import Part
from mobwright.engine.world.blocks import Blocks, block_named
from mobwright.engine.world.index import World
from mobwright.engine.world.matches import MatchIndex
from mobwright.engine.world.movement import Bodies
from mobwright.engine.world.spawning import Population
from mobwright.engine.world.terrain import ground_of, joined
from mobwright.hookspecs import matches as hooks
from mobwright.model.definitions.packages import PackageDefinition
from mobwright.model.limits import RefusedError
from mobwright.model.protocol.inputs import DEFAULT_SPAWN
from mobwright.model.protocol.instances import (
    Blueprint,
    CopyWanted,
    DeletionWanted,
    InstanceNews,
    Teleport,
    TeleportTried,
    WorldCopied,
    WorldCopy,
    WorldDeleted,
)
from mobwright.model.world.entities import Player
from mobwright.model.world.geometry import Location

_COPY_TIMEOUT_TICKS = 6000
_RETRY_TICKS = 100
_SLOW_RETRY_TICKS = 1200
_SLOW_FROM_ATTEMPT = 12


@attrs.define
class _Copy:
    world: str
    blueprint: Blueprint
    number: int
    then: Callable[[WorldCopied], object] | None
    """None once it has been called, or is no longer wanted."""
    timer: Timer | None = None
    staged: bool = False
    way_out: Location = DEFAULT_SPAWN
    deletions_asked: int = 0


class Instances(Part):
    _world: World
    _match_index: MatchIndex
    _bodies: Bodies
    _blocks: Blocks
    _population: Population
    _copies: dict[str, _Copy] = attrs.Factory(dict)

    def copy(
        self,
        blueprint: Blueprint,
        then: Callable[[WorldCopied], object],
        package: PackageDefinition | None,
    ) -> str:
        for box in blueprint.rooms:
            block_named(box.material)
        blueprint = attrs.evolve(blueprint, rooms=joined(blueprint.rooms))
        in_use = (
            it.number for it in self._copies.values() if it.blueprint.world == blueprint.world
        )
        number = max(in_use, default=0) + 1
        while self._world.exists(world := f"{blueprint.world}_{number}"):
            number += 1
        event = WorldCopy(world=world, blueprint=blueprint, package=package)
        if not self._hooks.offer(hooks.before_world_copy, event):
            raise RefusedError("a plugin has forbidden the new instance")
        copy = self._copies[world] = _Copy(
            world, blueprint, number, self._hooks.guard.on_behalf(then)
        )
        unanswered = WorldCopied(world, "the server did not answer")
        self._next(copy, _COPY_TIMEOUT_TICKS, lambda: self.copied(unanswered))
        self._emit(CopyWanted(world, blueprint))
        return world

    def copied(self, news: WorldCopied) -> None:
        copy = self._copies.get(news.world)
        if copy is None or (then := copy.then) is None:
            return
        self._stop_waiting(copy)
        copy.staged = news.staged
        if news.failure is not None:
            self._display.log(f"{news.world} could not be made: {news.failure}", "error")
        elif copy.blueprint.rooms:
            self._world.space(copy.world).terrain.lay(ground_of(copy.blueprint.rooms))
        then(news)
        if self._match_index.in_world(copy.world) is None:
            self.discard(copy.world)

    def holds(self, world: str) -> bool:
        return world in self._copies

    def is_staged(self, world: str) -> bool:
        return world in self._copies and self._copies[world].staged

    def note_way_out(self, world: str, way_out: Location) -> None:
        if copy := self._copies.get(world):
            copy.way_out = way_out

    def way_out(self, world: str) -> Location:
        return self._copies[world].way_out if world in self._copies else DEFAULT_SPAWN

    def discard(self, world: str, after_ticks: int = 0) -> None:
        copy = self._copies.get(world)
        if copy is None or copy.deletions_asked:
            return
        self._stop_waiting(copy)
        if after_ticks:
            self._next(copy, after_ticks, lambda: self._delete(copy))
        else:
            self._delete(copy)

    def discard_all(self) -> None:
        for world in list(self._copies):
            self.discard(world)

    def _delete(self, copy: _Copy) -> None:
        for player in self._world.players(copy.world):
            self._bodies.teleport(player, copy.way_out)
        self.empty(copy.world)
        copy.deletions_asked += 1
        self._emit(DeletionWanted(copy.world))

    def empty(self, world: str) -> None:
        for entity in self._world.entities(world):
            if not isinstance(entity, Player):
                self._population.remove(entity)
        self._blocks.clear(world)
        self._world.forget(world)

    def deleted(self, news: WorldDeleted) -> None:
        copy = self._copies.get(news.world)
        if copy is None or not copy.deletions_asked:
            raise RefusedError(f"nobody asked for {news.world!r} to be deleted")
        self._stop_waiting(copy)
        if news.failure is None:
            del self._copies[copy.world]
            self._world.forget(copy.world)
            self._hooks.tell(hooks.after_world_delete, copy.world)
            return
        if copy.deletions_asked == 1:
            self._display.log(f"{copy.world} could not be deleted yet: {news.failure}", "warning")
        slow = copy.deletions_asked >= _SLOW_FROM_ATTEMPT
        self._next(copy, _SLOW_RETRY_TICKS if slow else _RETRY_TICKS, lambda: self._delete(copy))

    def _next(self, copy: _Copy, ticks: int, action: Callable[[], None]) -> None:
        copy.timer = self._clock.after(ticks, action)

    def _stop_waiting(self, copy: _Copy) -> None:
        if copy.timer:
            copy.timer.cancel()
        copy.timer = copy.then = None

    def receive(self, message: InstanceNews) -> None:
        match message:
            case WorldCopied():
                self.copied(message)
            case WorldDeleted():
                self.deleted(message)
            case TeleportTried(player_id, location):
                player = self._world.find(player_id, Player)
                if self._hooks.offer(hooks.before_teleport, Teleport(player=player, to=location)):
                    self._bodies.teleport(player, location)
            case _:
                raise TypeError(f"{message!r} is not an input")
