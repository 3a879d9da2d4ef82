"""A player's coins. The host keeps the balance, unless an economy plugin does."""

import math

import attrs

from mobwright.engine.base.context import Part
from mobwright.engine.base.queries import Queries
from mobwright.engine.base.settings import EconomySettings
from mobwright.engine.persistence.profiles import Profiles
from mobwright.hookspecs import rewards as hooks
from mobwright.model.limits import RefusedError, finite
from mobwright.model.persistence.imports import ForeignPlayer
from mobwright.model.persistence.records import stored
from mobwright.model.protocol.effects import CoinsGained
from mobwright.model.rules.events import CoinGain
from mobwright.model.world.entities import Elite, Player


@stored("coins")
@attrs.frozen
class Purse:
    balance: int = 0


class Economy(Part):
    _queries: Queries
    _profiles: Profiles

    def balance(self, player: Player) -> int:
        answer = self._hooks.ask(hooks.coin_balance, player)
        return (self._profiles.get(player, Purse) or Purse()).balance if answer is None else answer

    def pay(self, player: Player, amount: float, elite: Elite | None) -> int:
        purse = self._profiles.get(player, Purse)
        gain = CoinGain(amount=finite("a number of coins", amount), player=player, elite=elite)
        if purse is None or not self._hooks.offer(hooks.before_coin_gain, gain) or gain.amount < 1:
            return 0
        coins = math.floor(gain.amount)
        self._deposit(player, coins)
        self._emit(CoinsGained(player.id, coins, elite.location if elite else None))
        return coins

    def credit(self, player: Player, coins: int) -> None:
        """Exactly so many, which no plugin adjusts."""
        if not self._deposit(player, coins):
            raise RefusedError(f"{player.name}'s data has not loaded")

    def _deposit(self, player: Player, coins: int) -> bool:
        if self._hooks.ask(hooks.deposit_coins, player, coins):
            return True
        return self._change_purse(player, coins)

    def charge(self, player: Player, coins: int) -> bool:
        taken = self._hooks.ask(hooks.withdraw_coins, player, coins)
        return self._change_purse(player, -coins) if taken is None else taken

    def _change_purse(self, player: Player, coins: int) -> bool:
        purse = self._profiles.get(player, Purse)
        if purse is None or purse.balance + coins < 0:
            return False
        self._profiles.put(player, Purse(purse.balance + coins))
        return True

    def drop_coins(self, player: Player, elite: Elite, level: int, worth: float) -> None:
        """A kill's coins: half of `worth`, for a player who is near its reward `level`."""
        if not self._settings.get(EconomySettings).enable_currency_shower:
            return
        widest_gap = self._context.item_settings.loot_level_difference_lockout
        if abs(level - self._queries.combat_level(player)) > widest_gap:
            self._display.tell(player, f"&7No coins: it is over {widest_gap} levels from your own.")
            return
        multiplier = self._settings.get(EconomySettings).currency_shower_tier_multiplier
        self.pay(player, math.floor(worth / 2 * multiplier), elite)


def import_purse(foreign: ForeignPlayer, purse: Purse) -> Purse:
    """Coins are whole here, so hundredths are rounded."""
    # EliteMobs keeps the older columns beside the newer, and all hold the same coins.
    foreign.fields_read |= {"CurrencyV2", "Currency"}
    cents = foreign.number("CurrencyCents") or round(
        100 * (foreign.number("CurrencyV2") or foreign.number("Currency"))
    )
    return Purse(purse.balance + (int(cents) + 50) // 100)
