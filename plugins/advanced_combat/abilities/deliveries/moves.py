"""Abilities that move their caster."""

from collections.abc import Callable

import attrs

from mobwright import (
    Ability,
    Elite,
    Errand,
    Location,
    Loyalty,
    Mob,
    Modifier,
    Player,
    RefusedError,
    Stat,
    Status,
    Vec,
)
from mobwright.plugins.advanced_combat.abilities.applications import Application
from mobwright.plugins.advanced_combat.abilities.applying import apply, select_and_apply
from mobwright.plugins.advanced_combat.abilities.deliveries.delivery import Delivery, bystander
from mobwright.plugins.advanced_combat.abilities.deliveries.room import fits
from mobwright.plugins.advanced_combat.abilities.enemy_effects import LONGEST_FLIGHT_TICKS
from mobwright.plugins.advanced_combat.abilities.passives import within
from mobwright.plugins.advanced_combat.abilities.targets import (
    TARGETS,
    Scope,
    Whom,
    enemies_along,
    everyone_nearby,
    heading,
    middle,
)

_PATH_STEP = 0.25
_SHORTEST_MOVE = 0.5
_TOP_SPEED = 1.45
_DASH_SPEED = 0.45
_DASH_SPEED_PER_BLOCK = 0.12
_LEAST_LEAP_SPEED = 0.8
_LEAP_LIFT = 0.9
_TAKE_OFF_TICKS = 3
_STEED_HEALTH = 30
_STEED = Status(
    "STEED",
    None,
    modifiers=(Modifier(Stat.MAX_HEALTH, set_to=_STEED_HEALTH), Modifier(Stat.SPEED, set_to=0.24)),
    shown=False,
)
_GALLOP_PACE = 2.0
"""At this pace a mob covers the ground that a ridden horse of the same speed does."""
_GALLOP_STRIDE = 8
_FLIGHT_SPEED_PER_BLOCK = 0.28
_FLIGHT_SPEED = (0.32, 1.3)
_FLIGHT_ACCELERATION = 0.22
_FLIGHT_SLACK = 2
_ALLY_ARRIVAL = 2.1
_ANCHOR_ARRIVAL = 1.15
_SLING_SPEED = 0.65
_SLING_SPEED_PER_BLOCK = 0.045
_SOAR_SPEED = 0.78
_SOAR_SPEED_PER_BLOCK = 0.02
_MOST_SOAR_GAIN = 0.32


def _clear_distance(first: Application, way: Vec, reach: float) -> float:
    """How far the caster's body can go that way. Refuses if that is next to nowhere."""
    start, distance = first.caster.location, 0.0
    while distance < reach and fits(first.by.game, start + way * min(distance + _PATH_STEP, reach)):
        distance = min(distance + _PATH_STEP, reach)
    if distance < _SHORTEST_MOVE:
        raise RefusedError("the way is blocked")
    return distance


def _refuse_riders(player: Player) -> None:
    if player.vehicle:
        raise RefusedError("you are riding")


@attrs.frozen
class Dash(Delivery):
    range: float

    def prepare(self, first: Application) -> Callable[[], object]:
        player, way = first.caster, heading(first.caster)
        _refuse_riders(player)
        distance = _clear_distance(first, way, self.range)
        speed = min(_TOP_SPEED, _DASH_SPEED + _DASH_SPEED_PER_BLOCK * distance)

        def go() -> None:
            first.by.game.bodies.set_velocity(player, way * speed, willing=True)
            apply(first)

        return go


@attrs.frozen
class Blink(Delivery):
    range: float

    def prepare(self, first: Application) -> Callable[[], object]:
        player, bodies = first.caster, first.by.game.bodies
        looks_at_floor = player.on_ground and player.pitch > 0
        way = heading(player) if looks_at_floor else player.location.direction
        goal = player.location + way * _clear_distance(first, way, self.range)

        def go() -> None:
            bodies.teleport(player, goal)
            bodies.set_velocity(player, Vec(), willing=True)
            apply(first)

        return go


@attrs.frozen
class Leap(Delivery):
    displacement: float

    def scope(self, ability: Ability) -> Scope:
        return TARGETS["MIXED_NEARBY"].scope | Scope(self.figures())

    def prepare(self, first: Application) -> Callable[[], object]:
        caster, player = first.by, first.caster
        _refuse_riders(player)

        def is_aloft(age: int) -> bool:
            if age < LONGEST_FLIGHT_TICKS and (age < _TAKE_OFF_TICKS or not player.on_ground):
                return True
            caster.leaps -= 1
            crater = first.again(player.location)
            everyone_nearby(crater)
            select_and_apply(crater)
            return False

        def go() -> None:
            speed = max(_LEAST_LEAP_SPEED, self.displacement)
            velocity = heading(player) * speed + Vec(y=_LEAP_LIFT)
            caster.game.bodies.set_velocity(player, velocity, willing=True)
            caster.leaps += 1
            caster.each_tick(is_aloft)

        return go


@attrs.frozen
class Charge(Delivery):
    duration: int
    radius: float

    def scope(self, ability: Ability) -> Scope:
        return Scope(self.figures(), Whom.ENEMY | bystander(ability))

    def prepare(self, first: Application) -> Callable[[], object]:
        caster, player, game = first.by, first.caster, first.by.game
        _refuse_riders(player)
        trampled: list[Elite] = []

        def gallops(steed: Mob, age: int) -> bool:
            thrown = player.vehicle is not steed or player.sneaking or not steed.alive
            if thrown or age > self.duration:
                game.spawns.remove(steed)
                return False
            goal = steed.location + heading(player) * _GALLOP_STRIDE
            game.bodies.send(steed, Errand(goal, _GALLOP_PACE, game.clock.tick + 2))
            for _, enemy in enemies_along(caster, middle(steed), Vec(), self.radius):
                if enemy not in trampled:
                    trampled.append(enemy)
                    select_and_apply(first.again(steed.location, [enemy]))
            return True

        def go() -> None:
            steed = game.spawns.entity("HORSE", player.location, owner=player)
            assert isinstance(steed, Mob)
            caster.steed = steed
            game.statuses.apply(steed, _STEED)
            game.combat.set_health(steed, _STEED_HEALTH)
            game.spawns.enlist(steed, Loyalty(master=player, fights=False, follows=False))
            game.bodies.ride(player, steed)
            caster.each_tick(lambda age: gallops(steed, age))

        return go


@attrs.frozen
class Flight(Delivery):
    range: float
    duration: int

    def scope(self, ability: Ability) -> Scope:
        aim, own = TARGETS[ability.target].scope, Scope(self.figures(), Whom.CASTER)
        if Whom.OTHER_ALLY in aim.whom:
            return own | Scope(aim.figures, aim.whom & Whom.ALLIES)
        return own

    def prepare(self, first: Application) -> Callable[[], object]:
        caster, player = first.by, first.caster
        _refuse_riders(player)
        ally = next((each for each in first.allies if each is not player), None)
        anchors = [
            spot.location
            for spot in caster.anchors
            if spot.until_tick > caster.game.clock.tick
            and spot.location.distance_to(player.location) <= self.range
        ]
        if not (ally or anchors):
            raise RefusedError("there is no ally or sanctuary to fly to")
        return _Flier(self, first, ally or anchors[-1]).take_off


class _Flier:
    def __init__(self, flight: Flight, first: Application, goal: Player | Location) -> None:
        self._flight = flight
        self._first = first
        self._goal = goal
        self._caster, self._player = first.by, first.caster
        self._start = first.caster.location
        self._velocity = first.caster.velocity

    def take_off(self) -> None:
        self._caster.leave_flight = self._sling
        self._caster.each_tick(self._goes_on)

    def _goes_on(self, age: int) -> bool:
        if self._caster.leave_flight != self._sling:
            return False
        player, goal, flight = self._player, self._goal, self._flight
        ally = goal if isinstance(goal, Player) else None
        spot = goal.location if isinstance(goal, Player) else goal
        distance, way = player.location.distance_to(spot), spot - player.location
        if player.sneaking:
            gain = min(_MOST_SOAR_GAIN, _SOAR_SPEED_PER_BLOCK * self._flown)
            self._end(Vec(y=_SOAR_SPEED + gain))
        elif distance <= (_ALLY_ARRIVAL if ally else _ANCHOR_ARRIVAL):
            self._end(Vec())
            apply(self._first.again(spot, allies=[ally or player]))
        elif (
            age > flight.duration
            or distance > flight.range + _FLIGHT_SLACK
            or not (ally or player).alive
            or self._meets_wall(way)
        ):
            self._caster.leave_flight = None
        else:
            self._steer(way.unit() * within(_FLIGHT_SPEED_PER_BLOCK * distance, *_FLIGHT_SPEED))
        return True

    @property
    def _flown(self) -> float:
        return self._player.location.distance_to(self._start)

    def _meets_wall(self, way: Vec) -> bool:
        ahead = way.unit() * min(way.length, _FLIGHT_SPEED[1])
        return self._caster.game.blocks.first_solid(middle(self._player), ahead) is not None

    def _steer(self, wanted: Vec) -> None:
        change = wanted - self._velocity
        self._velocity += change.unit() * min(change.length, _FLIGHT_ACCELERATION)
        self._caster.game.bodies.set_velocity(self._player, self._velocity, willing=True)

    def _sling(self) -> None:
        speed = min(_TOP_SPEED, _SLING_SPEED + _SLING_SPEED_PER_BLOCK * self._flown)
        self._end(self._player.location.direction * speed)

    def _end(self, velocity: Vec) -> None:
        self._caster.leave_flight = None
        self._caster.game.bodies.set_velocity(self._player, velocity, willing=True)
