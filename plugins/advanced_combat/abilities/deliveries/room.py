"""Finds places with room for a player or a mob."""

import itertools
import math

from mobwright import Game, Location

_HALF_WIDTH = 0.3
_HEIGHT = 1.8
_DEADLY = ("LAVA", "FIRE")


def fits(
    game: Game, at: Location, half_width: float = _HALF_WIDTH, height: float = _HEIGHT
) -> bool:
    """The size is a player's by default. A place with lava or fire does not fit."""
    spans = (
        range(math.floor(low + 1e-6), math.ceil(high - 1e-6))
        for low, high in (
            (at.x - half_width, at.x + half_width),
            (at.y, at.y + height),
            (at.z - half_width, at.z + half_width),
        )
    )
    cells = (Location(at.world, *cell) for cell in itertools.product(*spans))
    return not any(game.blocks.is_solid(c) or game.blocks.material(c) in _DEADLY for c in cells)
