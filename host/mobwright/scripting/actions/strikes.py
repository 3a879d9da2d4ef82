"""The damage that scripts deal through a target."""

from collections.abc import Iterable

from mobwright.model.world.entities import Living
from mobwright.scripting.instance import Instance

_DEEPEST = 3


def strike(power: Instance, victims: Iterable[Living], amount: float, multiplier: float) -> None:
    """From the boss, or from nobody once its body is gone.

    A script that answers damage with damage is common, so that stops quietly after a few rounds.
    """
    allowance, combat, boss = power.allowance, power.game.combat, power.elite
    if allowance.strikes_under_way >= _DEEPEST:
        return
    allowance.strikes_under_way += 1
    try:
        for victim in victims:
            if boss.present:
                combat.strike(boss, victim, amount, multiplier=multiplier, pushes=True)
            else:
                combat.hurt(victim, amount)
    finally:
        allowance.strikes_under_way -= 1
