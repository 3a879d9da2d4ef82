"""How a bot gets out of harm's way.

It leaves a zone that an EliteScript is about to harm or that a Lua power draws, and stays out of
it. After any other area damage it just runs a few blocks sideways.
"""

import math
from collections.abc import Callable, Hashable, Sequence

from mobwright.model.protocol.effects import Damaged
from mobwright.model.world.causes import Cause
from mobwright.model.world.entities import Living, Player
from mobwright.model.world.geometry import Location, Vec
from mobwright.scripting.elitescript.dangers import Danger

IN_PLACE = 0.5

_SIDESTEPS_BLOCKS = (5, -5, 2, -2)
_SIDESTEP_TICKS = 30
_AREA_CAUSES = (Cause.ENTITY_EXPLOSION, Cause.LIGHTNING, Cause.FIRE, Cause.LAVA)
_FURTHEST_EDGE = 8
_FURTHEST_HAVEN = 16
_CLEARANCE = 0.75
"""How far beyond an edge it aims, and how far ahead it looks: more than it slides in stopping."""
_RETHINK_TICKS = 20
_BEARINGS = [Vec(x=1).rotated(yaw=degrees) for degrees in range(0, 360, 45)]
_DETOURS = (45, -45, 90, -90)


class Evasion:
    def __init__(
        self,
        player: Player,
        reaction_ticks: int,
        can_walk: Callable[[Location], bool],
    ) -> None:
        self._player = player
        self._can_walk = can_walk
        self._reaction_ticks = reaction_ticks
        self._stand_in = Living(id=player.id, serial=0, name=player.name, world=player.world)
        self._covered_since: dict[Hashable, int] = {}
        self._heeded: list[Danger] = []
        self._in_zone = False
        self._refuge: Location | None = None
        self._rethink_tick = 0
        self._sidestep_tick: int | None = None
        self._sidestep: Location | None = None

    @property
    def is_wary(self) -> bool:
        """Whether there is a zone that it keeps out of."""
        return bool(self._heeded)

    def notice(self, damage: Damaged, now: int) -> None:
        is_cloud = damage.cause is Cause.MAGIC and damage.attacker is None
        is_area_damage = damage.scripted or is_cloud or damage.cause in _AREA_CAUSES
        if is_area_damage and not self._in_zone and self._sidestep_tick is None:
            self._sidestep_tick = now + self._reaction_ticks

    def flight(self, dangers: Sequence[Danger], now: int) -> Location | None:
        """Where it must run on this tick, if anywhere."""
        if not (dangers or self._covered_since):
            return None if self._sidestep_tick is None else self._sidestep_goal(now)
        covering = [danger for danger in dangers if danger.covers(self._player)]
        since = self._covered_since
        since = {danger.key: since[danger.key] for danger in dangers if danger.key in since}
        self._covered_since = since = {danger.key: now for danger in covering} | since
        self._in_zone = bool(covering)
        self._heeded = [
            danger
            for danger in dangers
            if not danger.pursues and now >= since.get(danger.key, math.inf) + self._reaction_ticks
        ]
        threats = [danger for danger in self._heeded if danger in covering]
        if refuge := self._refuge_from(threats, now):
            return refuge
        # What it cannot get out of must not keep it from moving.
        self._heeded = [danger for danger in self._heeded if danger not in threats]
        return self.steered(self._sidestep_goal(now))

    def steered(self, goal: Location | None) -> Location | None:
        """The goal, or a step around a zone that is in the way. None if it must wait outside."""
        if goal is None or not self._heeded:
            return goal
        here = self._player.location
        way = Vec(goal.x - here.x, 0, goal.z - here.z)
        ahead = way.unit() * min(way.length, _CLEARANCE)
        if self._is_clear(here + ahead, self._heeded):
            return goal
        if not self._is_clear(here + way, self._heeded):
            return None
        steps = (here + ahead.rotated(yaw=degrees) for degrees in _DETOURS)
        clear = (step for step in steps if self._is_clear(step, self._heeded))
        return next(filter(self._can_walk, clear), None)

    def _refuge_from(self, threats: Sequence[Danger], now: int) -> Location | None:
        if not threats:
            self._refuge, self._rethink_tick = None, 0
        elif now >= self._rethink_tick or (
            self._refuge and not self._is_clear(self._refuge, threats)
        ):
            self._refuge, self._rethink_tick = self._nearest_way_out(threats), now + _RETHINK_TICKS
        return self._refuge

    def _nearest_way_out(self, threats: Sequence[Danger]) -> Location | None:
        """Out of every zone that it heeds, other than those whose edge is too far."""
        endured = [danger for danger in threats if not self._way_out_of([danger])]
        if len(endured) == len(threats):
            return None
        return self._way_out_of([danger for danger in self._heeded if danger not in endured])

    def _way_out_of(self, dangers: Sequence[Danger]) -> Location | None:
        here = self._player.location
        for distance in range(1, _FURTHEST_EDGE + 1):
            for bearing in _BEARINGS:
                way, further = bearing * distance, bearing * (distance + _CLEARANCE)
                if self._is_clear(here + way, dangers) and self._can_walk(here + further):
                    return here + (further if self._is_clear(here + further, dangers) else way)
        havens = (at.shifted(y=here.y - at.y) for danger in dangers for at in danger.havens)
        near = (at for at in havens if flat_distance(here, at) <= _FURTHEST_HAVEN)
        clear = (at for at in near if self._is_clear(at, dangers) and self._can_walk(at))
        return min(clear, key=here.distance_to, default=None)

    def _is_clear(self, place: Location, dangers: Sequence[Danger]) -> bool:
        body = self._stand_in
        body.world, body.x, body.y, body.z = place.world, place.x, place.y, place.z
        return not any(danger.covers(body) for danger in dangers)

    def _sidestep_goal(self, now: int) -> Location | None:
        start = self._sidestep_tick
        if start is None or now < start:
            return None
        here = self._player.location
        if self._sidestep is None:
            sideways = Vec(-here.direction.z, 0, here.direction.x).unit()
            places = (here + sideways * blocks for blocks in _SIDESTEPS_BLOCKS)
            self._sidestep = next(filter(self._can_walk, places), here)
        if now >= start + _SIDESTEP_TICKS or flat_distance(here, self._sidestep) < IN_PLACE:
            self._sidestep_tick = self._sidestep = None
        return self._sidestep


def flat_distance(one: Location, other: Location) -> float:
    return math.hypot(one.x - other.x, one.z - other.z)
