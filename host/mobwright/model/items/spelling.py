"""How an item's material and enchantments are spelt.

A name need not be one that we know: it may be a newer Minecraft's, or another plugin's.
"""

import functools
import re

_REMEMBERED_NAMES = 4096


@functools.lru_cache(maxsize=_REMEMBERED_NAMES)
def spelt_material(written: str) -> str:
    """Minecraft's own are in upper case with no namespace. Any other's stay as they are."""
    name = re.sub(r"(?i)^(minecraft:|\s)+", "", written).rstrip()
    return name if ":" in name else re.sub(r"[\s-]+", "_", name).upper()


@functools.lru_cache(maxsize=_REMEMBERED_NAMES)
def spelt_enchantment(written: str) -> str:
    """As a material; and those of EliteMobs have their namespace."""
    # That module needs `ItemEffect`, so it cannot be imported before the items are.
    from mobwright.model.items.enchantments import enchantment_id

    return enchantment_id(spelt_material(written))
