"""Where a player can stand and walk in a world."""

import math
from collections.abc import Sequence

from mobwright._core import Pilot, Route
from mobwright.engine.world.terrain import Terrain
from mobwright.model.world.entities import PLAYER_EYE_HEIGHT, Living
from mobwright.model.world.geometry import Location, Vec

WORLD_SEARCH_NODES = 250_000
"""Enough for about 60,000 square blocks of floor, or half a second."""
SHORT_SEARCH_NODES = 4000

_FAILURE_TICKS = 600
_SAME_GOAL_BLOCKS = 8
_MELEE_BLOCKS = 2
ARRIVAL_BLOCKS = 1.5
_RINGS_BLOCKS = (2, 4, 6, 9, 12, 16, 24)
_BEARINGS = [Vec(x=1).rotated(yaw=degrees) for degrees in range(0, 360, 30)]
_CRAMPED_BLOCKS = 2.0


class Footing:
    def __init__(self, terrain: Terrain) -> None:
        self._terrain = terrain
        self._pilot = Pilot.of_player()
        self._pilot.limit(WORLD_SEARCH_NODES, None)
        self._stroller = Pilot.of_player()
        self._stroller.limit(SHORT_SEARCH_NODES, None)
        self._failures: list[tuple[Location, int]] = []
        """Each goal to which no way led, and until when that is believed."""

    def below(self, place: Location) -> Location | None:
        """Where one who is let go here comes down. None over a void."""
        return _located(place, self._pilot.rest(self._terrain, _point(place)))

    def straight(self, start: Location, end: Location) -> Location | None:
        """Where one ends up by walking straight there, if no jump, drop or hazard is in the way."""
        return _located(end, self._pilot.straight(self._terrain, _point(start), _point(end)))

    def route(self, start: Location, goals: Sequence[Location]) -> Route:
        """To the nearest goal that can be reached."""
        ends = list(map(_point, goals))
        return self._pilot.route(self._terrain, _point(start), ends, ARRIVAL_BLOCKS)

    def way(self, start: Location, goal: Location, now: int) -> Route | None:
        """A search that fails has been everywhere, so the whole party remembers it for a while."""
        self._failures = [it for it in self._failures if it[1] > now]
        if any(goal.distance_to(failed) <= _SAME_GOAL_BLOCKS for failed, _ in self._failures):
            return None
        route = self.route(start, [goal])
        if route.goal is None:
            self.note_failure(goal, now)
        return None if route.goal is None else route

    def note_failure(self, goal: Location, now: int) -> None:
        self._failures.append((goal, now + _FAILURE_TICKS))

    def forget_failures(self) -> None:
        self._failures.clear()

    def is_short_walk(self, start: Location, goal: Location) -> bool:
        ends = [_point(goal)]
        return self._stroller.route(self._terrain, _point(start), ends, 1).goal is not None

    def overlooks(self, spot: Location, foe: Living) -> bool:
        eyes = spot.shifted(y=PLAYER_EYE_HEIGHT)
        return (
            self._terrain.first_solid(eyes, foe.location.shifted(y=foe.height / 2) - eyes) is None
        )

    def place_in_sight_of(self, foe: Living, side: Vec) -> Location | None:
        """As near as can be to where one would fight it from this side."""
        wanted = foe.location + side * _MELEE_BLOCKS
        for search in (self.spots, self.spots_to_fight):
            spots = sorted((it for it, _ in search(foe.location, 6)), key=wanted.distance_to)
            clear = (it for it in spots if it.distance_to(foe.location) >= 1 or not spots[1:])
            if spot := next((it for it in clear if self.overlooks(it, foe)), None):
                return spot
        return None

    def spots(self, place: Location, furthest: float) -> list[tuple[Location, float]]:
        """Those that are a short walk from here, each with its length. Only safe ones, if any."""
        found = self._pilot.spots(self._terrain, _point(place), furthest)
        return [(Location(place.world, *point), blocks) for point, blocks in found]

    def spots_to_fight(self, foe: Location, furthest: float) -> list[tuple[Location, float]]:
        """As `spots`, or the nearest ground if the foe is over a void, on a post or walled up."""
        own = self.spots(foe, furthest)
        if own and max(blocks for _, blocks in own) >= min(_CRAMPED_BLOCKS, furthest - 1):
            return own
        for blocks in _RINGS_BLOCKS:
            for bearing in _BEARINGS:
                found = self.spots(foe.shifted(y=2) + bearing * blocks, furthest)
                if len(found) > max(len(own), 1):
                    return [(spot, spot.distance_to(foe)) for spot, _ in found]
        return own

    def places_near(self, foe: Location, side: Vec, blocks: float, count: int) -> list[Location]:
        """For a party that is so far from the foe, on this side if it can be. Empty if none is."""
        spots = self.spots_to_fight(foe, blocks + 2)
        if not spots:
            return []
        wanted = foe + side * blocks

        def misfit(spot: tuple[Location, float]) -> float:
            return 2 * abs(spot[1] - blocks) + math.hypot(
                spot[0].x - wanted.x, spot[0].z - wanted.z
            )

        first, _ = min(spots, key=misfit)
        places = [first]
        for spot, _ in sorted(
            self.spots(first, count), key=lambda it: (it[1], misfit((it[0], blocks)))
        ):
            if len(places) < count and all(spot.distance_to(it) >= 1 for it in places):
                places.append(spot)
        return places + [first] * (count - len(places))


def _point(place: Location) -> tuple[float, float, float]:
    return place.x, place.y, place.z


def _located(near: Location, point: tuple[float, float, float] | None) -> Location | None:
    return Location(near.world, *point) if point else None
