"""Abilities that act on a place for a while."""

import functools
import math
from collections.abc import Callable

from mobwright import Elite, Location, Vec
from mobwright.plugins.advanced_combat.abilities import auras, shows
from mobwright.plugins.advanced_combat.abilities.applying import land
from mobwright.plugins.advanced_combat.abilities.auras import Kind
from mobwright.plugins.advanced_combat.abilities.casters import Spot
from mobwright.plugins.advanced_combat.abilities.conditions import BLAST
from mobwright.plugins.advanced_combat.abilities.landings import Landing
from mobwright.plugins.advanced_combat.abilities.passives import within
from mobwright.plugins.advanced_combat.abilities.targets import TARGETS, enemies_along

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


def deliver(first: Landing) -> Callable[[], object]:
    pattern = next(
        (PATTERNS[name] for name in first.ability.mechanics if name in PATTERNS), _pulses
    )
    return lambda: pattern(first)


def nearest_tick(ticks: float) -> int:
    return math.floor(ticks + 0.5)


def pulse(first: Landing) -> None:
    centre = first.caster.location if first.has("FOLLOW_CASTER_FIELD") else first.centre
    landing = first.again(centre, periodic=True)
    TARGETS[first.ability.target](landing)
    land(landing)


def _pulses(first: Landing) -> None:
    caster, tuning = first.by, first.tuning
    stretch = first.passives["periodic_duration"] if "HEAL" in first.effects else 1
    ticks = nearest_tick(tuning.duration * stretch)
    if first.has("FOLLOW_CASTER_FIELD"):
        auras.put(first, first.caster, Kind.FIELD, ticks)
    if first.has("MOBILITY_ANCHOR"):
        caster.anchors.append(Spot(first.centre, caster.game.clock.tick + ticks))
    for count in range(tuning.repetitions):
        caster.after(count * (ticks // tuning.repetitions), functools.partial(pulse, first))


def _wind_up(first: Landing) -> None:
    auras.put(first, first.caster, Kind.WIND_UP, _WIND_UP_TICKS)
    first.by.after(_WIND_UP_TICKS, functools.partial(pulse, first))


def _evenly(count: int, start: float, end: float) -> list[int]:
    """So many ticks, from `start` to `end`."""
    return [nearest_tick(start + (end - start) * i / max(1, count - 1)) for i in range(count)]


def _rings(first: Landing) -> None:
    tuning, spared = first.tuning, list[Elite]()

    def spread(ring: int) -> None:
        inner, outer = (tuning.radius * edge / tuning.repetitions for edge in (ring, ring + 1))
        caught = [
            enemy
            for enemy in first.by.enemies_near(first.centre, outer)
            if enemy not in spared and enemy.location.distance_to(first.centre) >= inner
        ]
        spared.extend(caught)
        land(first.again(first.centre, caught, periodic=True))

    for ring, ticks in enumerate(_evenly(tuning.repetitions, 0, tuning.duration)):
        first.by.after(ticks, functools.partial(spread, ring))


def _bombard(first: Landing) -> None:
    caster, tuning = first.by, first.tuning
    reach = within(tuning.radius * _ARROW_REACH_SHARE, *_ARROW_REACH)

    def volley() -> None:
        random = caster.game.clock.random("bombardments")
        for _ in range(tuning.count):
            distance = tuning.radius * math.sqrt(random.fraction())
            spot = first.centre + Vec(z=distance).rotated(yaw=random.between(0, 360))
            shows.puff(caster.game, "CRIT", spot)
            # The centre may be in the air, so an arrow falls through the zone's whole height.
            fall = spot.shifted(y=tuning.radius), Vec(y=-2 * tuning.radius)
            gaps = {
                enemy: math.hypot(enemy.x - spot.x, enemy.z - spot.z)
                for _, enemy in enemies_along(caster, *fall, reach)
            }
            struck = min(gaps, key=gaps.__getitem__, default=None)
            if struck and gaps[struck] <= reach:
                land(first.again(spot, [struck], periodic=True))

    start = within(tuning.duration * _FIRST_VOLLEY_SHARE, *_FIRST_VOLLEY_TICKS)
    for ticks in _evenly(tuning.repetitions, start, tuning.duration):
        caster.after(ticks, volley)


def _cluster(first: Landing) -> None:
    caster, tuning = first.by, first.tuning
    radius = max(_LEAST_BLAST_RADIUS, _BLAST_SHARE * tuning.radius)
    flight = first.caster.eyes.distance_to(first.centre) / BOLT_SPEED
    arrival = nearest_tick(within(flight, *_SHELL_TICKS))

    def blast(spot: Location) -> None:
        shows.puff(caster.game, "EXPLOSION", spot)
        near = (enemy for _, enemy in enemies_along(caster, spot, Vec(), radius))
        caught = [each for each in near if each.box.distance_to(spot.x, spot.y, spot.z) <= radius]
        land(first.again(spot, caught, tags=[BLAST]))

    caster.after(arrival, functools.partial(blast, first.centre))
    for count in range(1, tuning.repetitions):
        yaw = first.caster.yaw + 360 * (count - 1) / (tuning.repetitions - 1)
        out = max(0.0, tuning.radius - radius) * _BLAST_SPREAD[count % 2]
        spot = first.centre + Vec(z=out).rotated(yaw=-yaw)
        caster.after(arrival + _BLAST_INTERVAL_TICKS * (count + 1), functools.partial(blast, spot))


PATTERNS: dict[str, Callable[[Landing], None]] = {
    "WIND_UP": _wind_up,
    "EXPANDING_PULSES": _rings,
    "PROJECTILE_BOMBARDMENT": _bombard,
    "CLUSTER_PROJECTILE": _cluster,
}
"""The mechanics that replace a zone's even pulses."""
