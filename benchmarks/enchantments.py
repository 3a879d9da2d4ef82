"""The enchantment draw of a class item, against plain Python and NumPy."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from benchmarks.measuring import Figure, per_call, per_unit, ratio
from mobwright import EnchantmentDraw, RandomStream
from tests.plugins.class_loot import oracle

ITEMS = 200_000

# A mythic wand: Power, Unbreaking and Mending share a budget, and Multicast does not.
RULES = [(0, 7, 1.0), (1, 5, 0.9), (2, 1, 0.1), (3, 2, 0.4), (3, 3, 0.01)]
SLOTS, NATIVES, PRIMARY, FRACTION, MINIMUM_PRIMARY = 4, 3, 0, 0.5, 1
PROFILE = RULES, NATIVES, PRIMARY, FRACTION, MINIMUM_PRIMARY


def with_numpy(random: np.random.Generator, count: int) -> NDArray[np.int64]:
    """A row for each slot. Each slot's share of the budget is one hypergeometric draw."""
    levels = np.zeros((SLOTS, count), np.int64)
    for slot, level, chance in RULES:
        np.maximum(levels[slot], level * (random.random(count) < chance), out=levels[slot])
    pool = levels[:NATIVES].sum(axis=0)
    budget = np.ceil(pool * FRACTION).astype(np.int64)
    reserved = np.minimum(np.minimum(levels[PRIMARY], MINIMUM_PRIMARY), budget)
    for amounts in (levels[PRIMARY], pool, budget):
        amounts -= reserved
    for slot in range(NATIVES - 1):
        pool -= levels[slot]
        levels[slot] = random.hypergeometric(levels[slot], pool, budget)
        budget -= levels[slot]
    levels[NATIVES - 1] = budget
    levels[PRIMARY] += reserved
    return levels


def figures() -> Iterator[Figure]:
    draw, stream = EnchantmentDraw(*PROFILE), RandomStream(0, "loot")
    random = np.random.default_rng(0)
    ours = np.frombuffer(draw.many(stream, ITEMS), np.uint8).reshape(ITEMS, SLOTS)
    np.testing.assert_allclose(ours.mean(axis=0), with_numpy(random, ITEMS).mean(axis=1), atol=0.02)

    plain = per_call(oracle.draw, stream, *PROFILE, calls=2000)
    batch = per_unit(lambda: draw.many(stream, ITEMS), ITEMS)
    numpy = per_unit(lambda: with_numpy(random, ITEMS), ITEMS)
    one = per_call(draw.one, stream)
    yield Figure("One item's draw: times as fast as plain Python", ratio(plain, one), at_least=5)
    yield Figure("A batch: times as fast as plain Python", ratio(plain, batch), at_least=50)
    yield Figure("A batch: times as fast as NumPy", ratio(numpy, batch), at_least=2)
