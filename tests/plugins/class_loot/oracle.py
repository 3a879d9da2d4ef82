"""The enchantment draw in plain Python, to check the Rust core against."""

import math


def draw(stream, rules, natives, primary, fraction, minimum_primary):
    """The level of each slot. The arguments after `stream` are those of `EnchantmentDraw`."""
    levels = [0] * max((slot + 1 for slot, _, _ in rules), default=0)
    for slot, level, chance in rules:
        if stream.chance(chance):
            levels[slot] = max(levels[slot], level)
    units = [slot for slot in range(natives) for _ in range(levels[slot])]
    budget = math.ceil(len(units) * fraction)
    reserved = 0 if primary is None else min(minimum_primary, levels[primary], budget)
    kept = [units.pop(units.index(primary)) for _ in range(reserved)]
    kept += [units.pop(stream.integer(0, len(units) - 1)) for _ in range(budget - reserved)]
    return [kept.count(slot) for slot in range(natives)] + levels[natives:]
