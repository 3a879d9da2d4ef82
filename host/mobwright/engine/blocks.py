"""Reading and changing the terrain."""

import math
from typing import TYPE_CHECKING

from mobwright.engine.clock import Timer
from mobwright.engine.terrain import Cell
from mobwright.model import names
from mobwright.model.effects import BlockSet, TimeOfDaySet, WeatherSet
from mobwright.model.entities import Mob
from mobwright.model.geometry import Location, Vec
from mobwright.model.inputs import Wall
from mobwright.model.limits import RefusedError

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_DAY_TICKS = 24_000
_WEATHERS = ("CLEAR", "RAIN", "THUNDER")


class Blocks:
    def __init__(self, engine: "Engine") -> None:
        self._engine = engine
        self._world = engine.world
        self._restores: dict[tuple[str, Cell], tuple[Timer, str]] = {}
        self._skies: dict[str, tuple[str, float]] = {}

    def material(self, at: Location) -> str:
        return self._world.peek(at.world).terrain.material(at.block)

    def is_solid(self, at: Location) -> bool:
        return self._world.peek(at.world).terrain.is_solid(at.block)

    def is_temporary(self, at: Location) -> bool:
        return (at.world, at.block) in self._restores

    def highest_y(self, column: Location) -> int:
        x, _, z = column.block
        return self._world.peek(column.world).terrain.highest_y(x, z)

    def first_solid(self, start: Location, path: Vec) -> float | None:
        return self._world.peek(start.world).terrain.first_solid(start, path)

    def place(self, at: Location, material: str, ticks: int = 0, data: str | None = None) -> None:
        before, terrain = self.material(at), self._world.space(at.world).terrain
        block_named(material)
        if (ticks > 0 and not terrain.knows(at.block)) or not terrain.put(at.block, material):
            return
        self._engine.emit(BlockSet(Location(at.world, *at.block), material, data, ticks > 0))
        if original := self._drop_restore(at):
            # As in EliteMobs, two temporary blocks in one place leave air; but the floor stays.
            before = original if at.y < terrain.floor_y else "AIR"
        if ticks > 0:
            timer = self._engine.clock.after(ticks, lambda: self.place(at, before))
            self._restores[at.world, at.block] = timer, before

    def time_of_day(self, world: str) -> int:
        return (self._engine.clock.tick + self._world.peek(world).time_offset) % _DAY_TICKS

    def set_time_of_day(self, world: str, time: int) -> None:
        self._world.space(world).time_offset = time - self._engine.clock.tick
        self._engine.emit(TimeOfDaySet(world, self.time_of_day(world)))

    def weather(self, world: str) -> str:
        weather, until_tick = self._skies.get(world, ("CLEAR", 0))
        return weather if self._engine.clock.tick < until_tick else "CLEAR"

    def set_weather(self, world: str, weather: str, ticks: int) -> None:
        self.mirror_weather(world, weather, ticks)
        self._engine.emit(WeatherSet(world, weather, ticks))

    def mirror_weather(self, world: str, weather: str, ticks: float = math.inf) -> None:
        if weather not in _WEATHERS:
            raise RefusedError(f"the weather must be one of {', '.join(_WEATHERS)}")
        self._skies[world] = weather, self._engine.clock.tick + ticks

    def mirror(self, at: Location, material: str) -> None:
        """Takes note of a change that the driver has already made."""
        self._world.space(at.world).terrain.put(at.block, block_named(material))
        self._drop_restore(at)

    def _drop_restore(self, at: Location) -> str | None:
        """Returns what a temporary block here was to give way to."""
        timer, before = self._restores.pop((at.world, at.block), (None, None))
        if timer:
            timer.cancel()
        return before

    def lay_ground(self, world: str, floor_y: int | None, wall: Wall | None) -> None:
        space = self._world.space(world)
        old_floor_y = space.terrain.floor_y
        space.terrain.floor_y = -math.inf if floor_y is None else floor_y
        space.terrain.wall = wall
        if floor_y is None or floor_y == old_floor_y:
            return
        for mob in self._world.entities(world):
            if isinstance(mob, Mob) and not mob.vehicle and mob.y == old_floor_y:
                self._engine.bodies.teleport(mob, mob.location.shifted(y=floor_y - mob.y))
                mob.home = mob.home.shifted(y=floor_y - mob.home.y)

    def clear(self, world: str) -> None:
        """Forgets the temporary blocks and the sky of a world that is being thrown away."""
        self._skies.pop(world, None)
        for key in [key for key in self._restores if key[0] == world]:
            self._restores.pop(key)[0].cancel()


def block_named(material: str) -> str:
    if material not in names.blocks():
        raise RefusedError(f"{material!r} is not a block")
    return material
