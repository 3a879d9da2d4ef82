"""Eating."""

import attrs

from mobwright.model.protocol.effects import Effect
from mobwright.model.rules.events import Adjustable
from mobwright.model.world.entities import Player


@attrs.define(kw_only=True)
class Meal(Adjustable):
    """The health that a food is about to give."""

    player: Player
    food: str
    saturation: float


@attrs.frozen
class HungerHeld(Effect):
    """The server keeps their hunger at `level` with no saturation, and shows the bar as full.

    Their food takes `eating_factor` times as long to eat, for as long as it is theirs.
    """

    player: str
    level: int
    eating_factor: float


@attrs.frozen
class HungerReleased(Effect):
    """The server gives back the hunger that they had, and their food is ordinary again."""

    player: str
