from collections.abc import Mapping
from typing import Protocol

from mobwright.model.items.items import Item
from mobwright.model.rules.gathering import GatheringSkill
from mobwright.model.world.entities import Mob, Player


class Gathering(Protocol):
    """The gathering skills, such as Mining, whichever plugin keeps their levels."""

    @property
    def skills(self) -> Mapping[str, GatheringSkill]:
        """Every skill by id. Do not read it in a plugin's constructor, which runs too early."""

    def level(self, player: Player, skill: str) -> int | None:
        """The player's level, or None while the skill is off, as in an excluded world."""

    def train(self, player: Player, skill: str, xp: float) -> None:
        """Awards XP on the track `gathering`. Fractions add up."""

    def change_hand(self, player: Player, item: Item | None, material: str | None = None) -> None:
        """Replaces the main hand's item, and takes one `material` from the inventory."""

    def shear(self, sheep: Mob) -> None: ...
