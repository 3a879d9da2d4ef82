"""What all of one boss's powers may ask for in one tick."""

from collections import Counter

from mobwright.game.clock import Clock
from mobwright.model import limits

_LIMITS = {
    "actions": limits.MAX_ACTIONS_PER_TICK,
    "blocks": limits.MAX_BLOCKS_PER_TICK,
    "messages": limits.MAX_MESSAGES_PER_TICK,
    "particles": limits.MAX_PARTICLES_PER_TICK,
}


class Allowance:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._tick = clock.tick
        self._spent: Counter[str] = Counter()

    def try_spend(self, what: str, amount: int = 1) -> bool:
        if self._tick != self._clock.tick:
            self._tick = self._clock.tick
            self._spent.clear()
        if self._spent[what] + amount > _LIMITS[what]:
            return False
        self._spent[what] += amount
        return True

    def spend(self, what: str, amount: int = 1) -> None:
        if not self.try_spend(what, amount):
            limit = f"{_LIMITS[what]:,} {what}"
            raise limits.LimitError(f"past the limit of {limit} for one boss in one tick")
