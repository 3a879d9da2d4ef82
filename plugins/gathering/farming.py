"""Limits on farming: mobs with an endless supply pay nothing, and the others pay up to a budget."""

import weakref

from mobwright import Elite, Game, Living, Mob, Player

BRED = "bred"
"""The flag of a mob from a spawner, an egg or a player's hands."""
WHOLE_LIFE = 1 + 1e-9
"""As a share of maximum health, with room for rounding errors."""


def is_bred(living: Living) -> bool:
    return BRED in living.flags


def is_farmed(game: Game, living: Living) -> bool:
    """Bred, a pet, a summon or a mount; or an objective that has come back unkilled."""
    if not isinstance(living, Mob):
        return False
    if is_bred(living) or living.master or living.owner:
        return True
    if not isinstance(living, Elite):
        return False
    match = game.matches.in_world(living.world)
    objectives = match.objective_bosses if match else ()
    return living.is_minion or any(it.elite is living and it.returns for it in objectives)


class RewardBudget:
    """How much each mob has paid out so far. A player as the victim has no limit."""

    def __init__(self) -> None:
        self._drawn = weakref.WeakKeyDictionary[Mob, dict[str | None, float]]()

    def draw(self, mob: Living, wanted: float, limit: float, by: Player | None = None) -> float:
        """Takes up to `wanted` from what is left of `limit`: that of `by`, or else everyone's."""
        if not isinstance(mob, Mob):
            return wanted
        drawn, key = self._drawn.setdefault(mob, {}), by.id if by else None
        granted = max(min(wanted, limit - drawn.get(key, 0.0)), 0.0)
        drawn[key] = drawn.get(key, 0.0) + wanted
        return granted

    def draw_health(self, mob: Living, health: float) -> float:
        """Takes up to `health` from one life. It counts shares, since phases differ in health."""
        share = health / mob.max_health
        granted = self.draw(mob, share, WHOLE_LIFE)
        return health if granted == share else round(granted * mob.max_health, 2)
