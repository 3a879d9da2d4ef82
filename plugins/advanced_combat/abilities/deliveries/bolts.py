"""Abilities that are shot. A bolt flies straight, and only elites and blocks stop it."""

import functools
from collections.abc import Callable

import attrs

from mobwright import Ability, Elite
from mobwright.plugins.advanced_combat.abilities import shows
from mobwright.plugins.advanced_combat.abilities.applications import Application
from mobwright.plugins.advanced_combat.abilities.applying import apply, select_and_apply
from mobwright.plugins.advanced_combat.abilities.conditions import AREA, TRAP
from mobwright.plugins.advanced_combat.abilities.deliveries.delivery import Delivery, bystander
from mobwright.plugins.advanced_combat.abilities.deliveries.instants import chain
from mobwright.plugins.advanced_combat.abilities.deliveries.zones import BOLT_SPEED, nearest_tick
from mobwright.plugins.advanced_combat.abilities.passives import within
from mobwright.plugins.advanced_combat.abilities.targets import (
    TARGETS,
    Scope,
    Whom,
    clear_path,
    enemies_along,
    enemies_on_ray,
    in_sight,
    middle,
)

_BOLT_INTERVAL_TICKS = 2
_BOLT_MARGIN = 0.3
_WIND_UP_TICKS = 15
_PIERCE_MARGIN = 0.35
_WIDE_PIERCE_MARGIN = 1.0
_PIERCE_TICKS = (2, 18)
_FUSE_TICKS = 30
_LEAST_PAYLOAD_RADIUS = 2


@attrs.frozen
class Bolts(Delivery):
    range: float
    radius: float
    """How far a bolt flies if there is no `range`."""
    count: int
    wind_up: bool

    may_miss = False

    def scope(self, ability: Ability) -> Scope:
        own = Scope(self.figures(), Whom.ENEMY | bystander(ability))
        own = own.without({"radius"} if self.range else ())
        aim = TARGETS[ability.target].scope
        return own | Scope(aim.figures, aim.whom & Whom.ENEMIES) if Whom.ENEMY in aim.whom else own

    def prepare(self, first: Application) -> Callable[[], object]:
        delay = _WIND_UP_TICKS if self.wind_up else 0
        return lambda: first.by.after(delay, functools.partial(self._fire, first))

    def _fire(self, first: Application) -> None:
        seen = [each for each in first.enemies if in_sight(first.by.game, first.caster.eyes, each)]
        aimed = first.ability.target == "AIMED_ENEMY"
        targets = first.enemies[:1] * self.count if aimed else seen[: self.count]
        for place, target in enumerate(targets or [None] * self.count):
            shot = functools.partial(self._shoot, first, target)
            first.by.after(place * _BOLT_INTERVAL_TICKS, shot)

    def _shoot(self, first: Application, target: Elite | None) -> None:
        caster, start = first.by, first.caster.eyes
        way = (middle(target) - start).unit() if target and target.alive else start.direction
        reach = self.range or self.radius

        def flies_on(age: int) -> bool:
            flown = (age - 1) * BOLT_SPEED
            here, step = start + way * flown, way * min(BOLT_SPEED, reach - flown)
            path = clear_path(caster.game, here, step)
            shows.puff(caster.game, "ENCHANTED_HIT", here + path)
            if met := enemies_along(caster, here, path, _BOLT_MARGIN):
                self._strike(first, met[0][1])
            return not met and path == step and flown + BOLT_SPEED < reach

        caster.each_tick(flies_on)

    def _strike(self, first: Application, enemy: Elite) -> None:
        application = first.again(enemy.location, [enemy])
        application.select()
        if application.enemies:
            apply(application)


@attrs.frozen
class Pierce(Bolts):
    """With nobody on the ray, it shoots plain bolts."""

    wide_pierce: bool

    def scope(self, ability: Ability) -> Scope:
        return super().scope(ability) | Scope(whom=Whom.ENEMIES)

    def _fire(self, first: Application) -> None:
        met = enemies_on_ray(first, _WIDE_PIERCE_MARGIN if self.wide_pierce else _PIERCE_MARGIN)
        if not met:
            super()._fire(first)
            return
        enemies = [enemy for _, enemy in met]
        first.by.after(
            nearest_tick(within(met[-1][0] / BOLT_SPEED, *_PIERCE_TICKS)),
            lambda: select_and_apply(first.again(enemies[0].location, enemies, tags=[AREA])),
        )


@attrs.frozen
class Ricochet(Bolts):
    """With nobody in sight, it shoots plain bolts."""

    def _fire(self, first: Application) -> None:
        links, last = list[Elite](), first.caster.eyes
        for enemy in first.enemies:
            if len(links) < self.count and in_sight(first.by.game, last, enemy):
                links.append(enemy)
                last = middle(enemy)
        if links:
            chain(first, links)
        else:
            super()._fire(first)


@attrs.frozen
class Payload(Bolts):
    def scope(self, ability: Ability) -> Scope:
        return super().scope(ability) | Scope({"radius"}, Whom.ENEMIES)

    def _strike(self, first: Application, enemy: Elite) -> None:
        def burst() -> None:
            if enemy.alive:
                radius = max(_LEAST_PAYLOAD_RADIUS, self.radius)
                caught = first.by.enemies_near(enemy.location, radius)
                shows.puff(first.by.game, "EXPLOSION", middle(enemy))
                select_and_apply(first.again(enemy.location, caught, tags=[TRAP]))

        first.by.after(_FUSE_TICKS, burst)
