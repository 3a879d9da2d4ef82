"""The autoclicker throttle: too many swings in a second, and none hurts an elite for a while."""

import weakref
from collections import deque
from collections.abc import MutableMapping

import attrs

from mobwright.engine.base.context import Part
from mobwright.model.limits import TICKS_PER_SECOND
from mobwright.model.world.entities import Player

_WARNING_INTERVAL_TICKS = 40


@attrs.define
class _Clicks:
    ticks: deque[int] = attrs.Factory(deque)
    penalty_until_tick: float = 0
    quiet_until_tick: int = 0


class Throttle(Part):
    _clicks: MutableMapping[Player, _Clicks] = attrs.Factory(weakref.WeakKeyDictionary)

    def allows(self, player: Player) -> bool:
        settings, now = self._context.combat_settings, self._clock.tick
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
            self._display.tell(player, "&cYou are swinging too fast to hurt elites.")
        return False
