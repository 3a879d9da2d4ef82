"""The elite skills, and which one an item belongs to."""

import enum
import functools

from mobwright.model.items.items import Item


class Skill(enum.StrEnum):
    ARMOR = "ARMOR"
    SWORDS = "SWORDS"
    AXES = "AXES"
    BOWS = "BOWS"
    CROSSBOWS = "CROSSBOWS"
    TRIDENTS = "TRIDENTS"
    HOES = "HOES"
    MACES = "MACES"
    SPEARS = "SPEARS"
    STAVES = "STAVES"
    WANDS = "WANDS"


_BY_KIND = {
    "HELMET": Skill.ARMOR,
    "CHESTPLATE": Skill.ARMOR,
    "LEGGINGS": Skill.ARMOR,
    "BOOTS": Skill.ARMOR,
    "ELYTRA": Skill.ARMOR,
    "SWORD": Skill.SWORDS,
    "AXE": Skill.AXES,
    "BOW": Skill.BOWS,
    "CROSSBOW": Skill.CROSSBOWS,
    "TRIDENT": Skill.TRIDENTS,
    "HOE": Skill.HOES,
    "MACE": Skill.MACES,
    "SPEAR": Skill.SPEARS,
}
_MAGIC = {"STAVES": Skill.STAVES, "WANDS": Skill.WANDS}


@functools.lru_cache(maxsize=2048)
def split_material(material: str) -> tuple[str, str]:
    """`DIAMOND_SWORD` as its tier and its kind. `BOW` has an empty tier."""
    tier, _, kind = material.rpartition("_")
    return tier, kind


def skill_of(item: Item | None) -> Skill | None:
    """The skill that this item trains and requires. A shield or a stick has none."""
    if item is None:
        return None
    if item.weapon_type:
        return _MAGIC.get(item.weapon_type)
    return _BY_KIND.get(split_material(item.material)[1])


def weapon_skill_of(item: Item | None) -> Skill | None:
    """As `skill_of`, but a piece of armour held in the hand is no weapon."""
    skill = skill_of(item)
    return None if skill is Skill.ARMOR else skill
