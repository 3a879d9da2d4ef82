"""The figures that Minecraft gives weapons and armour."""

import math

from mobwright.model.items.items import Item
from mobwright.model.rules.skills import skill_of, split_material
from mobwright.model.world.entities import Living, Player

HAND_SPEED = 4.0
_SWORD_SPEED = 1.6
_SHARE_PER_PROTECTION_LEVEL = 0.15
_LOWEST_WEAPON_LEVEL = 4

_TOOL_TIERS = ("WOODEN", "GOLDEN", "STONE", "COPPER", "IRON", "DIAMOND", "NETHERITE")
_SPEAR_SECONDS = (0.65, 0.95, 0.75, 0.85, 0.95, 1.05, 1.15)
# The attack speeds and the attack damages of each kind, in the order of the tiers.
_TOOLS = {
    "SWORD": ((1.6,) * 7, (4, 4, 5, 5, 6, 7, 8)),
    "AXE": ((0.8, 1.0, 0.8, 0.8, 0.9, 1.0, 1.0), (7, 7, 9, 9, 9, 9, 10)),
    "HOE": ((1.0, 1.0, 2.0, 2.0, 3.0, 4.0, 4.0), (1,) * 7),
    "SPEAR": (tuple(1 / seconds for seconds in _SPEAR_SECONDS), (1, 1, 2, 2, 3, 4, 5)),
    "PICKAXE": ((1.2,) * 7, (2, 2, 3, 3, 4, 5, 6)),
    "SHOVEL": ((1.0,) * 7, (2.5, 2.5, 3.5, 3.5, 4.5, 5.5, 6.5)),
}
_MELEE: dict[str, tuple[float, float]] = {
    "TRIDENT": (1.1, 9),
    "MACE": (0.6, 6),
    **{
        f"{tier}_{kind}": (speed, damage)
        for kind, (speeds, damages) in _TOOLS.items()
        for tier, speed, damage in zip(_TOOL_TIERS, speeds, damages, strict=True)
    },
}
_RANGED = {"BOW": (1.0, 6.0), "CROSSBOW": (0.8, 7.0)}

ARMOR_KINDS = ("HELMET", "CHESTPLATE", "LEGGINGS", "BOOTS")
# The level of a plain piece, its toughness, and the armour points of each kind.
_ARMOR_TIERS = {
    "LEATHER": (1, 0, (1, 3, 2, 1)),
    "COPPER": (0, 0, (2, 4, 3, 1)),
    "GOLDEN": (2, 0, (2, 5, 3, 1)),
    "CHAINMAIL": (3, 0, (2, 5, 4, 1)),
    "IRON": (4, 0, (2, 6, 5, 2)),
    "TURTLE": (4, 0, (2, 0, 0, 0)),
    "DIAMOND": (5, 2, (3, 8, 6, 3)),
    "NETHERITE": (7, 3, (3, 8, 6, 3)),
}
_ARMOR = {
    f"{tier}_{kind}": (level, toughness, points)
    for tier, (level, toughness, all_points) in _ARMOR_TIERS.items()
    for kind, points in zip(ARMOR_KINDS, all_points, strict=True)
}
_NO_ARMOR = (0, 0, 0)

_TOOL_DURABILITY = (59, 32, 131, 190, 250, 1561, 2031)
# A piece of armour lasts for the product of its tier's figure and its kind's.
_ARMOR_TIER_DURABILITY = (5, 11, 7, 15, 15, 25, 33, 37)
_ARMOR_KIND_DURABILITY = (11, 16, 15, 13)
_DURABILITY = {
    "TRIDENT": 250,
    "MACE": 500,
    "BOW": 384,
    "CROSSBOW": 465,
    "SHIELD": 336,
    "ELYTRA": 432,
    "FISHING_ROD": 64,
    "SHEARS": 238,
    "FLINT_AND_STEEL": 64,
    "BRUSH": 64,
    "CARROT_ON_A_STICK": 25,
    "WARPED_FUNGUS_ON_A_STICK": 100,
    **{
        f"{tier}_{kind}": points
        for kind in _TOOLS
        for tier, points in zip(_TOOL_TIERS, _TOOL_DURABILITY, strict=True)
    },
    **{
        f"{tier}_{kind}": of_tier * of_kind
        for tier, of_tier in zip(_ARMOR_TIERS, _ARMOR_TIER_DURABILITY, strict=True)
        for kind, of_kind in zip(ARMOR_KINDS, _ARMOR_KIND_DURABILITY, strict=True)
    },
}


def attack_speed(item: Item | None) -> float:
    """Full swings a second."""
    if item is None or item.material in _RANGED:
        return HAND_SPEED
    if item.attack_speed is not None:
        return item.attack_speed
    return _MELEE.get(item.material, (HAND_SPEED, 1))[0]


def attack_damage(item: Item | None) -> float:
    """Minecraft's own melee damage, which only plain mobs take."""
    return _MELEE.get(item.material, (HAND_SPEED, 1))[1] if item else 1


def is_heavy(item: Item | None) -> bool:
    return item is not None and split_material(item.material)[1] in ("AXE", "MACE", "TRIDENT")


def is_bow(item: Item | None) -> bool:
    return item is not None and item.material in _RANGED


def is_equipment(item: Item) -> bool:
    """A weapon, a piece of armour, an elytra or a shield."""
    return skill_of(item) is not None or item.material == "SHIELD"


def max_durability(item: Item) -> int:
    """0 for an item that never wears out."""
    return 0 if item.unbreakable else _DURABILITY.get(item.material, 0)


def wears_out(item: Item) -> bool:
    return max_durability(item) > 0


def weapon_level(item: Item | None) -> int:
    if item is None:
        return 0
    if item.level is not None:
        return item.level
    speed, damage = _RANGED.get(item.material) or (attack_speed(item), attack_damage(item))
    level = math.floor(round(speed * damage / _SWORD_SPEED, 6) + 0.5)
    return level if level >= _LOWEST_WEAPON_LEVEL else armor_level(item)


def armor_level(item: Item) -> int:
    return item.level if item.level is not None else _ARMOR.get(item.material, _NO_ARMOR)[0]


def share_left(wearer: Living, protection: str) -> float:
    """What is left of a blast's push after Blast Protection, or of a burn after Fire Protection."""
    armor = wearer.gear.armor if isinstance(wearer, Player) else ()
    levels = sum(piece.enchantment(protection) for piece in armor)
    return max(0.0, 1 - _SHARE_PER_PROTECTION_LEVEL * levels)


def armor_toughness(item: Item) -> int:
    return _ARMOR.get(item.material, _NO_ARMOR)[1]


def armor_points(item: Item) -> int:
    return _ARMOR.get(item.material, _NO_ARMOR)[2]
