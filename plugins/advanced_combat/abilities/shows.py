"""The particles and sounds of abilities."""

import math

from mobwright import Game, Location, Particles, Sound, Vec
from mobwright.plugins.advanced_combat.abilities.applications import Application
from mobwright.plugins.advanced_combat.abilities.targets import middle

_RING_POINTS = 24
_PUFF = Vec(0.3, 0.5, 0.3)
_PUFF_COUNT = 8


def cast(application: Application) -> None:
    application.by.game.display.show(Sound("ENTITY_EVOKER_CAST_SPELL", application.caster.location))


def applied(application: Application) -> None:
    display, radius = application.by.game.display, application.tuning.radius
    if not display.cosmetics:
        return
    for particle, targets in (
        ("CRIT", application.enemies),
        ("HAPPY_VILLAGER", application.allies),
    ):
        if targets:
            display.show(Particles(particle, tuple(map(middle, targets)), _PUFF_COUNT, _PUFF))
    if application.periodic and radius:
        turns = (math.tau * point / _RING_POINTS for point in range(_RING_POINTS))
        ring = (Vec(math.cos(turn), 0, math.sin(turn)) * radius for turn in turns)
        display.show(Particles("END_ROD", tuple(application.centre + offset for offset in ring)))


def puff(game: Game, particle: str, at: Location) -> None:
    if game.display.cosmetics:
        game.display.show(Particles(particle, (at,), _PUFF_COUNT, _PUFF))
