"""What a block drops by itself. For drivers that do not know: it keeps to the commonest."""

from mobwright._core import RandomStream
from mobwright.model.items.items import Item
from mobwright.model.world import names

RIPE_AGES = {"WHEAT": 7, "CARROTS": 7, "POTATOES": 7, "BEETROOTS": 3, "NETHER_WART": 3, "COCOA": 2}

# By the ore's mineral: its item, the least and most that it drops, and the pickaxe that it needs.
_ORES = {
    "COAL": ("COAL", 1, 1, 0),
    "COPPER": ("RAW_COPPER", 2, 5, 1),
    "IRON": ("RAW_IRON", 1, 1, 1),
    "LAPIS": ("LAPIS_LAZULI", 4, 9, 1),
    "GOLD": ("RAW_GOLD", 1, 1, 2),
    "REDSTONE": ("REDSTONE", 4, 5, 2),
    "DIAMOND": ("DIAMOND", 1, 1, 2),
    "EMERALD": ("EMERALD", 1, 1, 2),
    "NETHER_QUARTZ": ("QUARTZ", 1, 1, 0),
    "NETHER_GOLD": ("GOLD_NUGGET", 2, 6, 0),
}
_PICKAXE_TIERS = {"WOODEN": 0, "GOLDEN": 0, "STONE": 1, "COPPER": 1, "IRON": 2}
_TOP_TIER = 3
_ROCKS = {"STONE": 0, "DEEPSLATE": 0, "OBSIDIAN": _TOP_TIER, "ANCIENT_DEBRIS": _TOP_TIER}
_GRASSES = ("SHORT_GRASS", "TALL_GRASS", "FERN", "LARGE_FERN", "SEAGRASS")
_FRAGILE = ("_LEAVES", "GLASS", "GLASS_PANE")
_SEEDS = {
    "WHEAT": "WHEAT_SEEDS",
    "CARROTS": "CARROT",
    "POTATOES": "POTATO",
    "BEETROOTS": "BEETROOT_SEEDS",
    "NETHER_WART": "NETHER_WART",
    "COCOA": "COCOA_BEANS",
}
_OTHER_DROPS = {
    "STONE": Item("COBBLESTONE"),
    "DEEPSLATE": Item("COBBLED_DEEPSLATE"),
    "GLOWSTONE": Item("GLOWSTONE_DUST", 3),
    "GRASS_BLOCK": Item("DIRT"),
    "MYCELIUM": Item("DIRT"),
    "PODZOL": Item("DIRT"),
    "CLAY": Item("CLAY_BALL", 4),
    "MELON": Item("MELON_SLICE", 5),
    "CARROTS": Item("CARROT", 3),
    "POTATOES": Item("POTATO", 3),
    "BEETROOTS": Item("BEETROOT"),
    "COCOA": Item("COCOA_BEANS", 3),
}


def drops_of(
    material: str, tool: Item | None, random: RandomStream, age: int | None = None
) -> tuple[Item, ...]:
    """A crop with no `age` is ripe."""
    if material in RIPE_AGES and age is not None and age < RIPE_AGES[material]:
        return (Item(_SEEDS[material]),)
    tool = tool or Item("AIR")
    ore = _ORES.get(material.removeprefix("DEEPSLATE_").removesuffix("_ORE"))
    if _tier_of(tool) < (ore[3] if ore else _ROCKS.get(material, -1)):
        return ()
    whole = (Item(material),) if material in names.items() else ()
    if whole and tool.enchantment("SILK_TOUCH"):
        return whole
    if material in _GRASSES or material.endswith(_FRAGILE):
        return ()
    if ore:
        item, least, most, _ = ore
        luck = max(1, random.integer(0, max(tool.enchantment("FORTUNE"), 0) + 1))
        return (Item(item, random.integer(least, most) * luck),)
    return (_OTHER_DROPS[material],) if material in _OTHER_DROPS else whole


def _tier_of(tool: Item) -> int:
    metal, _, kind = tool.material.partition("_")
    return _PICKAXE_TIERS.get(metal, _TOP_TIER) if kind == "PICKAXE" else -1
