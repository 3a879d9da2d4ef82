"""The autoclicker throttle: too many swings in a second, and none hurts an elite for a while."""

import weakref
from collections import deque
from typing import TYPE_CHECKING

import attrs

from mobwright.model.limits import TICKS_PER_SECOND
from mobwright.model.world.entities import Player

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_WARNING_INTERVAL_TICKS = 40


@attrs.define
class _Clicks:
    ticks: deque[int] = attrs.Factory(deque)
    penalty_until_tick: float = 0
    quiet_until_tick: int = 0


class Throttle:
    def __init__(self, engine: "Engine") -> None:
        self._engine = engine
        self._clicks = weakref.WeakKeyDictionary[Player, _Clicks]()

    def allows(self, player: Player) -> bool:
        settings, now = self._engine.combat_settings, self._engine.clock.tick
        if not settings.autoclicker_throttle_enabled:
            return True
        clicks = self._clicks.setdefault(player, _Clicks())
        if now >= clicks.penalty_until_tick:
            clicks.ticks.append(now)
            while clicks.ticks[0] <= now - TICKS_PER_SECOND:
                clicks.ticks.popleft()
            if len(clicks.ticks) <= settings.autoclicker_throttle_max_hits_per_second:
                return True
            clicks.ticks.clear()
            penalty_ticks = settings.autoclicker_throttle_penalty_seconds * TICKS_PER_SECOND
            clicks.penalty_until_tick = now + penalty_ticks
        if now >= clicks.quiet_until_tick:
            clicks.quiet_until_tick = now + _WARNING_INTERVAL_TICKS
            self._engine.display.tell(player, "&cYou are swinging too fast to hurt elites.")
        return False
