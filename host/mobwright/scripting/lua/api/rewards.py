"""Extra loot and coins."""

from mobwright.scripting.lua.api.world import world
from mobwright.scripting.lua.calls import Call

_ACTIONS_PER_ROLL = 100
_ACTIONS_PER_PAYMENT = 10


@world.action
def generate_player_loot(call: Call, _: None, times: int = 1) -> None:
    """Rolls again for coins and a random item, for all who dealt a tenth of the boss's health."""
    call.instance.budget.spend("actions", _ACTIONS_PER_ROLL * max(times, 0))
    call.game.items.roll_extra_loot(call.boss, times)


@world.action
def drop_bonus_coins(call: Call, _: None, multiplier: float = 2) -> None:
    """Pays coins as for the boss's level times `multiplier`, to all who dealt over a tenth."""
    call.instance.budget.spend("actions", _ACTIONS_PER_PAYMENT)
    call.game.items.pay_bonus_coins(call.boss, multiplier)
