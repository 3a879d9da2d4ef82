"""What `mobwright loot` and `mobwright balance` ask of plugins, and their answers."""

from collections.abc import Mapping

import attrs

from mobwright.model.rules.classes import ClassForm
from mobwright.model.world.entities import Elite, Player


@attrs.frozen
class LootSurvey:
    """A request to sample `kills` solo kills of an elite, which is not in the world."""

    elite: Elite
    player: Player
    form: ClassForm | None
    """The class to use in place of the player's active one."""
    kills: int


@attrs.frozen
class FamilyOdds:
    chance: float
    """The exact chance that a kill drops this family."""
    relevant: bool
    """The class prefers it."""
    drops: int
    """The kills that dropped it."""
    items: int
    enchantments: Mapping[str, Mapping[int, int]]
    """For each enchantment's key, the number of items with each level."""


@attrs.frozen
class ClassLootOdds:
    rank: str
    difficulty: str
    roll_chance: float
    """The chance that a kill gets as far as picking a family."""
    families: Mapping[str, FamilyOdds]


@attrs.frozen
class XpTerms:
    """The arguments of `xp_for_kill` that settings decide."""

    health_multiplier: float
    damage_multiplier: float
    level_window: bool
