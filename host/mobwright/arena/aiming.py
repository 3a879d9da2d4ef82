"""Where to point a weapon so that its shot arrives."""

import math

from mobwright.arena.weapons import BOW, Launcher
from mobwright.model.entities import Living
from mobwright.model.geometry import Location, Vec

_GRAVITY = 0.05
_DRAG = 0.99
_LONGEST_FLIGHT_TICKS = 100


def aim(eyes: Location, target: Living, drift: Vec, launcher: Launcher = BOW) -> Vec:
    """The direction of a shot at the target's middle, which moves by `drift` each tick."""
    way = target.location.shifted(y=target.height / 2) - eyes
    if launcher.cooldown:
        return way + drift * (way.length / launcher.speed)
    aimed = way
    carried = drop = 0.0
    # After n ticks an arrow has gone `carried` times its launch velocity, and fallen by `drop`.
    for ticks in range(1, _LONGEST_FLIGHT_TICKS):
        drop += _GRAVITY * carried
        carried += math.pow(_DRAG, ticks - 1)
        aimed = way + drift * ticks + Vec(y=drop)
        if aimed.length <= carried * launcher.speed:
            break
    return aimed
