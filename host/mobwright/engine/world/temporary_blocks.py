"""Blocks that stand for a time, and what lies under each until it comes back."""

from collections.abc import Callable, Iterable

import attrs

from mobwright.engine.base.clock import Clock, Timer
from mobwright.engine.world.terrain import AIR, Cell
from mobwright.model.protocol import interactions
from mobwright.model.world.geometry import Location

_REMEMBERED_TICKS = 400
"""Longer than any fall, and than any report is late."""
_LANDED_TICKS = 20
"""How long a block stays that has outlived its time in the air."""
_AIRS = (AIR, "CAVE_AIR", "VOID_AIR")
_FALLING_ENDS = ("SAND", "GRAVEL", "CONCRETE_POWDER", "ANVIL", "DRAGON_EGG", "POINTED_DRIPSTONE")

_Key = tuple[str, Cell]


@attrs.frozen
class Block:
    material: str
    data: str | None = None
    """Its whole state, as in `minecraft:ladder[facing=east]`."""


@attrs.define
class _Cover:
    at: Location
    under: Block
    materials: list[str]
    """Of each temporary block that has stood here since, the latest last."""
    last_tick: int
    timer: Timer


class TemporaryBlocks:
    """`put_back` sets a block and tells the driver; `note` records what the driver has done."""

    def __init__(
        self,
        clock: Clock,
        material: Callable[[Location], str],
        put_back: Callable[[Location, Block], object],
        note: Callable[[Location, Block], object],
    ) -> None:
        self.lag_ticks = 0
        """How long after a block has gone the driver may still report that it was broken."""
        self._clock = clock
        self._material = material
        self._put_back = put_back
        self._note = note
        self._covers: dict[_Key, _Cover] = {}
        self._gone: dict[_Key, _Cover] = {}
        """Oldest first."""

    def __contains__(self, at: Location) -> bool:
        return _key(at) in self._covers

    def under(self, at: Location) -> str | None:
        """The material that is to come back here."""
        cover = self._covers.get(_key(at))
        return cover.under.material if cover else None

    def hides_a_block(self, at: Location) -> bool:
        return self.under(at) not in (None, *_AIRS)

    def cover(self, at: Location, material: str, ticks: int, under: Block) -> None:
        """Over another temporary block, what lay under that one comes back in place of `under`."""
        materials = []
        if old := self._covers.get(_key(at)):
            old.timer.cancel()
            under, materials = old.under, [it for it in old.materials if it != material]
        timer, last_tick = self._clock.after(ticks, lambda: self.lift(at)), self._clock.tick + ticks
        self._covers[_key(at)] = _Cover(at, under, [*materials, material], last_tick, timer)

    def lift(self, at: Location) -> None:
        """Brings back what lay under it, now."""
        if cover := self.forget(at):
            self._put_back(at, cover.under)

    def lift_all(self) -> None:
        for cover in list(self._covers.values()):
            self.lift(cover.at)

    def forget(self, at: Location) -> _Cover | None:
        """What stands here now stays."""
        key, now = _key(at), self._clock.tick
        if cover := self._covers.pop(key, None):
            cover.timer.cancel()
            cover.last_tick = now
            self._gone.pop(key, None)
            self._gone[key] = cover
            while self._gone[oldest := next(iter(self._gone))].last_tick < now - _REMEMBERED_TICKS:
                del self._gone[oldest]
        return cover

    def forget_world(self, world: str) -> None:
        for cover in [it for it in self._covers.values() if it.at.world == world]:
            self.forget(cover.at)
        self._gone = {key: it for key, it in self._gone.items() if it.at.world != world}

    def has_just_gone(self, at: Location, material: str) -> bool:
        """Whether a report of this material can only be about a temporary block that is gone."""
        return material in self._stood(at, self.lag_ticks) and material != self._material(at)

    def follow(self, change: interactions.TerrainChange) -> interactions.TerrainChange | None:
        """Keeps track of those that it moves. Returns the part that is about lasting blocks."""
        match change:
            case interactions.BlocksPushed(locations, step):
                lasting = self._lasting(locations)
                moved = [(it, self._covers[_key(it)]) for it in locations if it in self]
                for at in (*(start for start, _ in moved), *(it + step for it in lasting)):
                    self._make_way(at)
                for start, cover in moved:
                    self._arrive(start + step, cover.materials[-1], cover.last_tick)
                return interactions.BlocksPushed(lasting, step) if lasting else None
            case interactions.BlockFell(start, end):
                return change if self._fall(start, end) else None
            case interactions.BlocksGrew(locations):
                return interactions.BlocksGrew(self._lasting(locations))
            case _:
                return None if change.location in self else change

    def _fall(self, start: Location, end: Location | None) -> bool:
        """Whether a lasting block has fallen onto a place that is its own from now on."""
        falling = [it for it in self._stood(start, _REMEMBERED_TICKS) if _falls(it)]
        if cover := self._covers.get(_key(start)):
            material, last_tick = cover.materials[-1], cover.last_tick
            self._make_way(start)
        elif falling and not _falls(self._material(start)):
            material, last_tick = falling[-1], self._clock.tick + _LANDED_TICKS
        else:
            if end:
                self._make_way(end)
            return end is None or end not in self
        if end:
            self._arrive(end, material, last_tick)
        return False

    def _make_way(self, at: Location) -> None:
        """The block here has moved off, or been pushed aside."""
        if at in self:
            self._note(at, Block(AIR))
            if not self.hides_a_block(at):
                self.forget(at)

    def _arrive(self, at: Location, material: str, last_tick: int) -> None:
        self._note(at, Block(material))
        self.cover(at, material, max(last_tick - self._clock.tick, 1), Block(AIR))

    def _lasting(self, places: Iterable[Location]) -> tuple[Location, ...]:
        return tuple(at for at in places if at not in self)

    def _stood(self, at: Location, within_ticks: int) -> list[str]:
        gone = self._gone.get(_key(at))
        return gone.materials if gone and self._clock.tick - gone.last_tick < within_ticks else []


def _key(at: Location) -> _Key:
    return at.world, at.block


def _falls(material: str) -> bool:
    return material.endswith(_FALLING_ENDS) and material != "SOUL_SAND"
