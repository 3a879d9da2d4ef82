"""A player's coins. The host keeps the balance, unless an economy plugin does."""

import math
from typing import TYPE_CHECKING

import attrs

from mobwright.hookspecs import rewards as hooks
from mobwright.model.limits import RefusedError, finite
from mobwright.model.persistence.imports import ForeignPlayer
from mobwright.model.persistence.records import stored
from mobwright.model.protocol.effects import CoinsGained
from mobwright.model.rules.events import CoinGain
from mobwright.model.world.entities import Elite, Player

if TYPE_CHECKING:
    from mobwright.engine.core import Engine


@stored("coins")
@attrs.frozen
class Purse:
    balance: int = 0


def balance(engine: "Engine", player: Player) -> int:
    answer = engine.hooks.ask(hooks.coin_balance, player)
    return (engine.profiles.get(player, Purse) or Purse()).balance if answer is None else answer


def pay(engine: "Engine", player: Player, amount: float, elite: Elite | None) -> int:
    purse = engine.profiles.get(player, Purse)
    gain = CoinGain(amount=finite("a number of coins", amount), player=player, elite=elite)
    if purse is None or not engine.hooks.offer(hooks.before_coin_gain, gain) or gain.amount < 1:
        return 0
    coins = math.floor(gain.amount)
    _deposit(engine, player, coins)
    engine.emit(CoinsGained(player.id, coins, elite.location if elite else None))
    return coins


def credit(engine: "Engine", player: Player, coins: int) -> None:
    """Exactly so many, which no plugin adjusts."""
    if not _deposit(engine, player, coins):
        raise RefusedError(f"{player.name}'s data has not loaded")


def _deposit(engine: "Engine", player: Player, coins: int) -> bool:
    if engine.hooks.ask(hooks.deposit_coins, player, coins):
        return True
    return _change_purse(engine, player, coins)


def charge(engine: "Engine", player: Player, coins: int) -> bool:
    taken = engine.hooks.ask(hooks.withdraw_coins, player, coins)
    return _change_purse(engine, player, -coins) if taken is None else taken


def _change_purse(engine: "Engine", player: Player, coins: int) -> bool:
    purse = engine.profiles.get(player, Purse)
    if purse is None or purse.balance + coins < 0:
        return False
    engine.profiles.put(player, Purse(purse.balance + coins))
    return True


def import_purse(foreign: ForeignPlayer, purse: Purse) -> Purse:
    """Coins are whole here, so hundredths are rounded."""
    # EliteMobs keeps the older columns beside the newer, and all hold the same coins.
    foreign.fields_read |= {"CurrencyV2", "Currency"}
    cents = foreign.number("CurrencyCents") or round(
        100 * (foreign.number("CurrencyV2") or foreign.number("Currency"))
    )
    return Purse(purse.balance + (int(cents) + 50) // 100)


def shower(engine: "Engine", player: Player, elite: Elite, level: int, worth: float) -> None:
    """A kill's coins: half of `worth`, for a player who is near its reward `level`."""
    if not engine.economy_settings.enable_currency_shower:
        return
    widest_gap = engine.item_settings.loot_level_difference_lockout
    if abs(level - engine.players.combat_level(player)) > widest_gap:
        engine.display.tell(player, f"&7No coins: it is over {widest_gap} levels from your own.")
        return
    multiplier = engine.economy_settings.currency_shower_tier_multiplier
    pay(engine, player, math.floor(worth / 2 * multiplier), elite)
