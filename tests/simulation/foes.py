"""Bosses whose fights are over in a second or two."""

from tests.packs import lua_pack, pack, power

DUMMY = pack(ai=False)


def gambler(stake=45, **keys):
    """Each hit on it has a random size, and costs up to `stake` of the bot's 68 health."""
    gamble = power(
        on_boss_damaged_by_player="context.event:multiply_damage_amount(0.5 + 2 * math.random()) "
        f"context.player:deal_custom_damage({stake} * math.random())"
    )
    return lua_pack(gamble, **{"dropsEliteMobsLoot": True, **keys})
