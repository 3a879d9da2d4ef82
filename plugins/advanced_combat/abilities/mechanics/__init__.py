"""The bundled mechanics. They are `AbilityMechanic`s, as another plugin's are."""

import functools
from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any

from mobwright import AbilityMechanic
from mobwright.plugins.advanced_combat.abilities.deliveries import DELIVERY_MECHANICS
from mobwright.plugins.advanced_combat.abilities.mechanics import amounts, filters, states

_READ_WHERE_THEY_ACT = (
    *sorted(DELIVERY_MECHANICS),
    "EXTEND_TAUNT",
    "EXTEND_CONTROL_DURATION",
    "HEALTH_SCALED_MARK",
    "WARD_BREAK_SIGNAL",
)
"""A delivery, an effect or another mechanic asks whether the ability has these."""


@functools.cache
def bundled_mechanics() -> Mapping[str, AbilityMechanic]:
    tables: dict[str, Mapping[str, Callable[..., Any]]] = {
        "select": filters.SELECT,
        "before": amounts.BEFORE | states.BEFORE,
        "damage": amounts.DAMAGE,
        "healing": amounts.HEALING,
        "after": amounts.AFTER | states.AFTER,
        "paid": amounts.PAID,
    }
    stages = defaultdict[str, dict[str, Callable[..., Any]]](dict)
    for stage, table in tables.items():
        for name, function in table.items():
            stages[name][stage] = function
    return {
        name: AbilityMechanic(name, **stages[name]) for name in (*stages, *_READ_WHERE_THEY_ACT)
    }
