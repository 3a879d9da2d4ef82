"""Abilities that are shot. A bolt flies straight, and only elites and blocks stop it."""

import functools
from collections.abc import Callable

from mobwright import Elite
from mobwright.plugins.advanced_combat.abilities import shows
from mobwright.plugins.advanced_combat.abilities.applying import apply, land
from mobwright.plugins.advanced_combat.abilities.conditions import AREA, TRAP
from mobwright.plugins.advanced_combat.abilities.deliveries.instants import chain
from mobwright.plugins.advanced_combat.abilities.deliveries.zones import BOLT_SPEED, nearest_tick
from mobwright.plugins.advanced_combat.abilities.landings import Landing
from mobwright.plugins.advanced_combat.abilities.passives import within
from mobwright.plugins.advanced_combat.abilities.targets import (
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


def deliver(first: Landing) -> Callable[[], object]:
    delay = _WIND_UP_TICKS if first.has("WIND_UP") else 0
    return lambda: first.by.after(delay, functools.partial(_fire, first))


def _fire(first: Landing) -> None:
    if first.has("PIERCING_CAST") and _pierce(first):
        return
    game, count = first.by.game, first.tuning.count
    if first.has("CHAINING_CAST") and (links := _links(first)):
        chain(first, links)
        return
    seen = [each for each in first.enemies if in_sight(game, first.caster.eyes, each)]
    aimed = first.ability.target == "AIMED_ENEMY"
    targets = first.enemies[:1] * count if aimed else seen[:count]
    for place, target in enumerate(targets or [None] * count):
        first.by.after(place * _BOLT_INTERVAL_TICKS, functools.partial(_shoot, first, target))


def _pierce(first: Landing) -> bool:
    """False if there is nobody on the ray."""
    met = enemies_on_ray(first, _WIDE_PIERCE_MARGIN if first.has("WIDE_PIERCE") else _PIERCE_MARGIN)
    if met:
        enemies = [enemy for _, enemy in met]
        first.by.after(
            nearest_tick(within(met[-1][0] / BOLT_SPEED, *_PIERCE_TICKS)),
            lambda: land(first.again(enemies[0].location, enemies, tags=[AREA])),
        )
    return bool(met)


def _links(first: Landing) -> list[Elite]:
    links, last = list[Elite](), first.caster.eyes
    for enemy in first.enemies:
        if len(links) < first.tuning.count and in_sight(first.by.game, last, enemy):
            links.append(enemy)
            last = middle(enemy)
    return links


def _shoot(first: Landing, target: Elite | None) -> None:
    caster, start = first.by, first.caster.eyes
    way = (middle(target) - start).unit() if target and target.alive else start.direction
    reach = first.tuning.range or first.tuning.radius

    def flies_on(age: int) -> bool:
        flown = (age - 1) * BOLT_SPEED
        here, step = start + way * flown, way * min(BOLT_SPEED, reach - flown)
        path = clear_path(caster.game, here, step)
        shows.puff(caster.game, "ENCHANTED_HIT", here + path)
        if met := enemies_along(caster, here, path, _BOLT_MARGIN):
            _strike(first, met[0][1])
        return not met and path == step and flown + BOLT_SPEED < reach

    caster.each_tick(flies_on)


def _strike(first: Landing, enemy: Elite) -> None:
    def burst() -> None:
        if enemy.alive:
            radius = max(_LEAST_PAYLOAD_RADIUS, first.tuning.radius)
            caught = first.by.enemies_near(enemy.location, radius)
            shows.puff(first.by.game, "EXPLOSION", middle(enemy))
            land(first.again(enemy.location, caught, tags=[TRAP]))

    if first.has("DELAYED_PAYLOAD"):
        first.by.after(_FUSE_TICKS, burst)
        return
    landing = first.again(enemy.location, [enemy])
    landing.select()
    if landing.enemies:
        apply(landing)
