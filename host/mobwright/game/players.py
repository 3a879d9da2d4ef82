from collections.abc import Callable
from typing import Protocol

from mobwright.model.rules.events import XpGain
from mobwright.model.rules.skills import Skill
from mobwright.model.world.entities import Player
from mobwright.model.world.geometry import Location


class Players(Protocol):
    """Players' levels, permissions and XP, whichever plugins provide them."""

    def skill_level(self, player: Player, skill: Skill) -> int: ...

    def combat_level(self, player: Player) -> int:
        """The mean of the two best weapon skills and Armor, rounded down."""

    def has_permission(self, player: Player, permission: str, *, perk: bool = False) -> bool:
        """Whether the player has it. The `*` of administrators does not grant a `perk`."""

    def refresh(self, player: Player) -> None:
        """Recalculates the player's maximum health, and which of their gear is usable."""

    def revive(self, player: Player, at: Location) -> None:
        """Brings a dead player back at full health."""

    def award_xp(self, gain: XpGain, bank: Callable[[int], tuple[int, int]]) -> int:
        """Lets plugins adjust the gain, and announces it. Returns the whole XP that was gained.

        Unless that is 0, `bank` is called to store it, and returns the levels before and after.
        """
