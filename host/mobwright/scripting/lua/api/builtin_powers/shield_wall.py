"""The boss methods behind the `shield_wall` power."""

import math

from mobwright.model.protocol.cosmetics import Appearance
from mobwright.model.world.entities import Elite, Living
from mobwright.scripting.lua.api.boss import boss
from mobwright.scripting.lua.calls import Call

_SIDES = ("north", "east", "south", "west")
_SHIELDS_PER_SIDE = 3


def _pools(call: Call) -> dict[str, float]:
    """What each shielded side can still take."""
    pools: dict[str, float] = call.instance.notes.setdefault("shield wall", {})
    return pools


def _show(call: Call, elite: Elite) -> None:
    shields = {
        side: math.ceil(_SHIELDS_PER_SIDE * left / elite.level)
        for side, left in _pools(call).items()
    }
    call.game.display.show(Appearance(elite.id, {"shields": shields}))


@boss.query
def shield_wall_is_active(call: Call, elite: Elite) -> bool:
    """Whether any side is shielded."""
    return elite.alive and bool(_pools(call))


@boss.action
def initialize_shield_wall(call: Call, elite: Elite, open_side: int = 1) -> None:
    """Shields three sides, each with a pool of its level. 1 to 4 are north, east, south, west."""
    _pools(call).clear()
    _pools(call).update({s: elite.level for n, s in enumerate(_SIDES, 1) if n != open_side})
    _show(call, elite)


@boss.action
def shield_wall_absorb_damage(call: Call, elite: Elite, player: Living, amount: float) -> bool:
    """True if the player's side has any pool left, which then loses `amount`."""
    dx, dz = player.x - elite.x, player.z - elite.z
    side = ("east" if dx > 0 else "west") if abs(dx) > abs(dz) else "south" if dz > 0 else "north"
    pools = _pools(call)
    if side not in pools:
        return False
    pools[side] -= max(amount, 0.0)
    if pools[side] <= 0:
        del pools[side]
    _show(call, elite)
    return True


@boss.action
def deactivate_shield_wall(call: Call, elite: Elite) -> None:
    """Drops every shield."""
    _pools(call).clear()
    _show(call, elite)
