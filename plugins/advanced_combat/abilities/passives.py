"""What the passives of a whole lineage add up to."""

import math
from collections.abc import Iterator, Mapping

from mobwright import Ability, Elite, Hit
from mobwright.plugins.advanced_combat.abilities.casters import Caster
from mobwright.plugins.advanced_combat.abilities.conditions import CONDITIONS, Situation

_FACTOR_RANGE = (0.25, 3.0)
_MOST_RESISTANCE = 0.85
_LEAST_COST = 1.0
_TRAIT_BASE = 0.7
_TRAIT_PER_LEVEL = 0.01

SUMS: Mapping[str, tuple[float, float, float]] = {
    "outgoing": (1.0, *_FACTOR_RANGE),
    "incoming": (1.0, *_FACTOR_RANGE),
    "healing_done": (1.0, *_FACTOR_RANGE),
    "healing_received": (1.0, *_FACTOR_RANGE),
    "speed": (0.0, -0.5, 0.5),
    "cost_reduction": (0.0, 0.0, 0.5),
    "party_speed": (0.0, -0.25, 0.25),
}
"""The stats that add up: the neutral value of each, its least and its most."""
PRODUCTS = (
    "burst_healing",
    "periodic_healing",
    "grouped_enemy_healing",
    "periodic_duration",
    "shield_strength",
    "redirected_damage",
    "control_duration",
    "control_potency",
    "ability_cost",
)
NAMES = (*SUMS, *PRODUCTS, "control_resistance")


def within(value: float, least: float, most: float) -> float:
    return min(max(value, least), most)


def passive(caster: Caster, name: str, foe: Elite | None = None, hit: Hit | None = None) -> float:
    return _value(Situation(caster, foe, hit), caster.level, name)


def every_passive(caster: Caster, level: int) -> dict[str, float]:
    return {name: _value(Situation(caster), level, name) for name in NAMES}


def cost_of(caster: Caster, ability: Ability) -> float:
    factor = passive(caster, "ability_cost") * (1 - passive(caster, "cost_reduction"))
    return max(_LEAST_COST, ability.cost * factor)


def _value(now: Situation, level: int, name: str) -> float:
    counts = now.caster.managed or name == "cost_reduction"
    lineage = now.caster.role.passives if counts else ()
    grown = [(level - first_level + 1, each) for first_level, each in lineage]

    def traits() -> Iterator[tuple[float, float]]:
        for levels, each in grown:
            for trait in each.traits:
                if name in trait.changes and all(CONDITIONS[when](now) for when in trait.when):
                    yield trait.changes[name], _TRAIT_BASE + _TRAIT_PER_LEVEL * levels

    if name in SUMS:
        neutral, least, most = SUMS[name]
        stats = ((levels, *each.stats[name]) for levels, each in grown if name in each.stats)
        steady = neutral + sum(base + growth * levels for levels, base, growth in stats)
        extra = sum(change * weight for change, weight in traits())
        return within(within(steady, least, most) + extra, least, most)
    if name in PRODUCTS:
        factors = (max(0.0, 1 + (factor - 1) * weight) for factor, weight in traits())
        return within(math.prod(factors), *_FACTOR_RANGE)
    left = math.prod(max(0.0, 1 - share * weight) for share, weight in traits())
    return within(1 - left, 0.0, _MOST_RESISTANCE)
