"""What all of one boss's powers may ask for in one tick."""

import functools

from mobwright.game.clock import Clock
from mobwright.model import limits
from mobwright.model.rules import work

_LIMITS = {
    "actions": limits.MAX_ACTIONS_PER_TICK,
    "zone cells": limits.MAX_CELLS_PER_TICK,
    "blocks": limits.MAX_BLOCKS_PER_TICK,
    "messages": limits.MAX_MESSAGES_PER_TICK,
    "particles": limits.MAX_PARTICLES_PER_TICK,
}
_WORK = {"actions": work.ACTION, "messages": work.MESSAGE}


class Allowance:
    """With no `ledger`, the work is charged to nobody."""

    def __init__(self, clock: Clock, ledger: work.Ledger | None = None) -> None:
        self.ledger = ledger or work.Ledger()
        self.strikes_under_way = 0
        """How deeply the damage that its scripts deal is nested."""
        self._clock = clock
        self._tick = clock.tick
        self._spent: dict[str, int] = {}

    @functools.cached_property
    def cosmetic(self) -> "Allowance":
        """For work that is skipped when no cosmetics are shown, which must cost a fight nothing."""
        return Allowance(self._clock, self.ledger)

    def try_spend(self, what: str, amount: int = 1) -> bool:
        if self._tick != self._clock.tick:
            self._tick = self._clock.tick
            self._spent.clear()
        spent = self._spent.get(what, 0) + amount
        if spent > _LIMITS[what]:
            return False
        self._spent[what] = spent
        return True

    def spend(self, what: str, amount: int = 1) -> None:
        if not self.try_spend(what, amount):
            limit = f"{_LIMITS[what]:,} {what}"
            raise limits.LimitError(f"past the limit of {limit} for one boss in one tick")
        if what in _WORK:
            self.ledger.prepay(_WORK[what], amount)

    def require(self, what: str, amount: int) -> None:
        """Refuses at once what would be refused part of the way through. It spends nothing."""
        self.spend(what, amount)
        self._spent[what] -= amount
