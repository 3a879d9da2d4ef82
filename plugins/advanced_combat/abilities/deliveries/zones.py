"""Abilities that act on a place for a while."""

import abc
import functools
import math
from collections.abc import Callable

import attrs

from mobwright import Ability, Elite, Location, Vec
from mobwright.plugins.advanced_combat.abilities import auras, shows
from mobwright.plugins.advanced_combat.abilities.applications import Application
from mobwright.plugins.advanced_combat.abilities.applying import select_and_apply
from mobwright.plugins.advanced_combat.abilities.auras import Kind
from mobwright.plugins.advanced_combat.abilities.casters import Spot
from mobwright.plugins.advanced_combat.abilities.conditions import BLAST
from mobwright.plugins.advanced_combat.abilities.deliveries.delivery import (
    Delivery,
    bystander,
    centre_figures,
)
from mobwright.plugins.advanced_combat.abilities.passives import within
from mobwright.plugins.advanced_combat.abilities.targets import TARGETS, Scope, Whom, enemies_along

BOLT_SPEED = 2.5
_WIND_UP_TICKS = 30
_FIRST_VOLLEY_SHARE = 0.1
_FIRST_VOLLEY_TICKS = (4, 8)
_ARROW_REACH_SHARE = 0.2
_ARROW_REACH = (1.0, 1.5)
_SHELL_TICKS = (3, 12)
_BLAST_SHARE = 0.35
_LEAST_BLAST_RADIUS = 1.25
_BLAST_INTERVAL_TICKS = 3
_BLAST_SPREAD = (0.62, 0.92)
"""How far out the even and the odd blasts are, as a share of the room that there is."""


def nearest_tick(ticks: float) -> int:
    return math.floor(ticks + 0.5)


def pulse(first: Application, *, follows: bool) -> None:
    application = first.again(first.caster.location if follows else first.centre, periodic=True)
    TARGETS[first.ability.target].select(application)
    select_and_apply(application)


def _evenly(count: int, start: float, end: float) -> list[int]:
    """So many ticks, from `start` to `end`."""
    return [nearest_tick(start + (end - start) * i / max(1, count - 1)) for i in range(count)]


@attrs.frozen
class _Zone(Delivery):
    """It needs no target, so it never refuses."""

    def prepare(self, first: Application) -> Callable[[], object]:
        return lambda: self._begin(first)

    @abc.abstractmethod
    def _begin(self, first: Application) -> None: ...


@attrs.frozen
class Pulses(_Zone):
    duration: int
    repetitions: int
    follow_caster_field: bool
    mobility_anchor: bool

    def scope(self, ability: Ability) -> Scope:
        lasts = self.repetitions > 1 or self.follow_caster_field or self.mobility_anchor
        scope = super().scope(ability).without(() if lasts else {"duration"})
        unplaced = self.follow_caster_field and not self.mobility_anchor
        return scope.without(centre_figures(ability) if unplaced else ())

    def _begin(self, first: Application) -> None:
        caster = first.by
        stretch = first.passives["periodic_duration"] if "HEAL" in first.effects else 1
        ticks = nearest_tick(self.duration * stretch)
        if self.follow_caster_field:
            auras.put(first, first.caster, Kind.FIELD, ticks)
        if self.mobility_anchor:
            caster.anchors.append(Spot(first.centre, caster.game.clock.tick + ticks))
        each = functools.partial(pulse, first, follows=self.follow_caster_field)
        for count in range(self.repetitions):
            caster.after(count * (ticks // self.repetitions), each)


@attrs.frozen
class WindUp(_Zone):
    follow_caster_field: bool

    def scope(self, ability: Ability) -> Scope:
        scope = super().scope(ability)
        return scope.without(centre_figures(ability)) if self.follow_caster_field else scope

    def _begin(self, first: Application) -> None:
        auras.put(first, first.caster, Kind.WIND_UP, _WIND_UP_TICKS)
        first.by.after(_WIND_UP_TICKS, lambda: pulse(first, follows=self.follow_caster_field))


@attrs.frozen
class _Barrage(_Zone):
    """It finds its own enemies. The ability's target only places its centre."""

    radius: float
    repetitions: int

    def scope(self, ability: Ability) -> Scope:
        return Scope(self.figures() | centre_figures(ability), Whom.ENEMIES | bystander(ability))


@attrs.frozen
class Rings(_Barrage):
    duration: int

    def scope(self, ability: Ability) -> Scope:
        return super().scope(ability).without(() if self.repetitions > 1 else {"duration"})

    def _begin(self, first: Application) -> None:
        spared = list[Elite]()

        def spread(ring: int) -> None:
            inner, outer = (self.radius * edge / self.repetitions for edge in (ring, ring + 1))
            caught = [
                enemy
                for enemy in first.by.enemies_near(first.centre, outer)
                if enemy not in spared and enemy.location.distance_to(first.centre) >= inner
            ]
            spared.extend(caught)
            select_and_apply(first.again(first.centre, caught, periodic=True))

        for ring, ticks in enumerate(_evenly(self.repetitions, 0, self.duration)):
            first.by.after(ticks, functools.partial(spread, ring))


@attrs.frozen
class Bombardment(_Barrage):
    duration: int
    count: int

    def _begin(self, first: Application) -> None:
        start = within(self.duration * _FIRST_VOLLEY_SHARE, *_FIRST_VOLLEY_TICKS)
        for ticks in _evenly(self.repetitions, start, self.duration):
            first.by.after(ticks, functools.partial(self._volley, first))

    def _volley(self, first: Application) -> None:
        caster, reach = first.by, within(self.radius * _ARROW_REACH_SHARE, *_ARROW_REACH)
        random = caster.game.clock.random("bombardments")
        for _ in range(self.count):
            distance = self.radius * math.sqrt(random.fraction())
            spot = first.centre + Vec(z=distance).rotated(yaw=random.between(0, 360))
            shows.puff(caster.game, "CRIT", spot)
            # The centre may be in the air, so an arrow falls through the zone's whole height.
            fall = spot.shifted(y=self.radius), Vec(y=-2 * self.radius)
            gaps = {
                enemy: math.hypot(enemy.x - spot.x, enemy.z - spot.z)
                for _, enemy in enemies_along(caster, *fall, reach)
            }
            struck = min(gaps, key=gaps.__getitem__, default=None)
            if struck and gaps[struck] <= reach:
                select_and_apply(first.again(spot, [struck], periodic=True))


@attrs.frozen
class Cluster(_Barrage):
    def _begin(self, first: Application) -> None:
        caster, radius = first.by, max(_LEAST_BLAST_RADIUS, _BLAST_SHARE * self.radius)
        flight = first.caster.eyes.distance_to(first.centre) / BOLT_SPEED
        arrival = nearest_tick(within(flight, *_SHELL_TICKS))

        def blast(spot: Location) -> None:
            shows.puff(caster.game, "EXPLOSION", spot)
            near = (enemy for _, enemy in enemies_along(caster, spot, Vec(), radius))
            caught = [it for it in near if it.box.distance_to(spot.x, spot.y, spot.z) <= radius]
            select_and_apply(first.again(spot, caught, tags=[BLAST]))

        caster.after(arrival, functools.partial(blast, first.centre))
        for count in range(1, self.repetitions):
            yaw = first.caster.yaw + 360 * (count - 1) / (self.repetitions - 1)
            out = max(0.0, self.radius - radius) * _BLAST_SPREAD[count % 2]
            spot = first.centre + Vec(z=out).rotated(yaw=-yaw)
            ticks = arrival + _BLAST_INTERVAL_TICKS * (count + 1)
            caster.after(ticks, functools.partial(blast, spot))
