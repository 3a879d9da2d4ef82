"""A trial's fee. While the trial lasts it is stored as held, so that a crash refunds it too."""

import math

import attrs

from mobwright import ClassForm, Game, Player, hookimpl
from mobwright.plugins.advanced_combat.progress import Progress
from mobwright.plugins.advanced_combat.settings import FeeSettings

STARTER_FEE = 1
KILLS_PER_FEE = 100
"""A fee is the coins of so many kills at the level of admission."""


def coins(amount: int) -> str:
    return "1 coin" if amount == 1 else f"{amount:,} coins"


class Fees:
    def __init__(self, game: Game, settings: FeeSettings, progress: Progress) -> None:
        self._game = game
        self._settings = settings
        self._progress = progress

    def of(self, form: ClassForm) -> int:
        if form.parent is None:
            return STARTER_FEE
        multiplier = self._settings.currency_shower_tier_multiplier
        return KILLS_PER_FEE * math.floor(form.band.admission_skill_level / 2 * multiplier)

    def take(self, player: Player, fee: int) -> bool:
        if fee and not self._game.items.charge_coins(player, fee):
            return False
        self._hold(player, fee)
        return True

    def keep(self, player: Player) -> None:
        if self._progress.record(player).fee_held:
            self._hold(player, 0)

    def refund(self, player: Player) -> None:
        """If their data is unavailable, this waits until it loads again."""
        if (fee := self._progress.record(player).fee_held) > 0:
            self._hold(player, 0)
            self._game.items.refund_coins(player, fee)
            self._game.display.tell(player, f"&aYour trial's fee of {coins(fee)} is refunded.")

    def _hold(self, player: Player, fee: int) -> None:
        self._game.profiles.put(player, attrs.evolve(self._progress.record(player), fee_held=fee))

    @hookimpl
    def after_profile_load(self, player: Player) -> None:
        self.refund(player)
