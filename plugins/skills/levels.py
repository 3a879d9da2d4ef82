"""A player's XP in each skill, and the levels that follow from it."""

from collections.abc import Mapping

import attrs

from mobwright import Game, Player, Skill, level_for_xp, stored, total_xp_for_level

MAX_TOTAL_XP = 2**63 - 1


@stored("skills")
@attrs.frozen
class SkillXp:
    totals: Mapping[str, int] = attrs.Factory(dict)


class Levels:
    def __init__(self, game: Game) -> None:
        self._profiles = game.profiles

    def are_loaded(self, player: Player) -> bool:
        return self._profiles.get(player, SkillXp) is not None

    def total_xp(self, player: Player, skill: Skill) -> int:
        """A skill that has never gained any starts at the player's base level."""
        saved = self._profiles.get(player, SkillXp)
        if saved and skill in saved.totals:
            return min(max(saved.totals[skill], 0), MAX_TOTAL_XP)
        return total_xp_for_level(player.base_level)

    def level(self, player: Player, skill: Skill) -> int:
        return level_for_xp(self.total_xp(player, skill))

    def add(self, player: Player, skill: Skill, amount: int) -> tuple[int, int]:
        """Returns the levels before and after."""
        saved = self._profiles.get(player, SkillXp) or SkillXp()
        before = self.total_xp(player, skill)
        after = min(before + amount, MAX_TOTAL_XP)
        self._profiles.put(player, SkillXp({**saved.totals, skill.value: after}))
        return level_for_xp(before), level_for_xp(after)
