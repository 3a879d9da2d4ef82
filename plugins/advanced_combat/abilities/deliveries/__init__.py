"""How an ability gets to its targets.

A delivery is given the cast's first application, with its targets chosen. It refuses, or returns
what carries the cast out. Until that is called, nothing has changed.
"""

from collections.abc import Callable, Mapping

from mobwright.plugins.advanced_combat.abilities.deliveries import (
    bolts,
    instants,
    minions,
    moves,
    zones,
)
from mobwright.plugins.advanced_combat.abilities.landings import Landing

MOVES: Mapping[str, Callable[[Landing], Callable[[], object]]] = {
    "SAFE_DASH": moves.dash,
    "SAFE_BLINK": moves.blink,
    "BALLISTIC_LEAP": moves.leap,
    "MOUNTED_CHARGE": moves.charge,
    "ALLY_FLIGHT": moves.fly,
}
FAMILIES: Mapping[str, Callable[[Landing], Callable[[], object]]] = {
    "INSTANT": instants.deliver,
    "ZONE": zones.deliver,
    "PROJECTILE": bolts.deliver,
    "SUMMON": minions.deliver,
    **MOVES,
}
