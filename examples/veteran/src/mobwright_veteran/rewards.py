"""What victories are worth."""

import attrs
from mobwright import Drops, XpGain, hookimpl, max_durability

from mobwright_veteran.service import Service

XP_PER_VICTORY = 0.05
VICTORIES_FOR_UNBREAKABLE = 10


class Rewards:
    def __init__(self, service: Service) -> None:
        self._service = service

    @hookimpl
    def before_xp_gain(self, gain: XpGain) -> None:
        if victories := self._service.victories(gain.player):
            gain.scale("veteran", 1 + XP_PER_VICTORY * victories)

    @hookimpl
    def before_drops(self, drops: Drops) -> None:
        for place, drop in enumerate(drops.drops):
            earned = self._service.victories(drop.player) >= VICTORIES_FOR_UNBREAKABLE
            if earned and max_durability(drop.item):
                item = attrs.evolve(drop.item, unbreakable=True)
                drops.drops[place] = attrs.evolve(drop, item=item)
