from collections.abc import Mapping
from typing import Protocol

from mobwright.model.items.items import Item
from mobwright.model.rules.gathering import GatheringSkill
from mobwright.model.world.entities import Mob, Player


class Gathering(Protocol):
    """The gathering skills, whichever plugin keeps their levels, and what they do to things."""

    @property
    def skills(self) -> Mapping[str, GatheringSkill]:
        """By id. Not for a plugin's constructor, which runs before they are collected."""

    def level(self, player: Player, skill: str) -> int | None:
        """None while the skill does nothing for them, as in an excluded world."""

    def train(self, player: Player, skill: str, xp: float) -> None:
        """Awards XP on the track `gathering`. Fractions add up."""

    def change_hand(self, player: Player, item: Item | None, material: str | None = None) -> None:
        """Turns what is in their main hand into `item`, for one `material` of their inventory."""

    def shear(self, sheep: Mob) -> None: ...
