"""A file of `customitems/`."""

import enum
from collections.abc import Mapping

import attrs

from mobwright.model.items import ItemEffect


class ItemType(enum.StrEnum):
    CUSTOM = "CUSTOM"
    DROPPABLE = "DROPPABLE"
    UNIQUE = "UNIQUE"
    CLASS_LOOT = "CLASS_LOOT"


class Scalability(enum.StrEnum):
    FIXED = "FIXED"
    LIMITED = "LIMITED"
    SCALABLE = "SCALABLE"


@attrs.frozen(kw_only=True)
class ItemDefinition:
    id: str
    file: str
    is_enabled: bool = True
    material: str = "WOODEN_SWORD"
    name: str = "Default name"
    lore: tuple[str, ...] = ()
    item_type: ItemType = ItemType.CUSTOM
    class_loot_family: str | None = None
    weapon_type: str | None = None
    level: int = 0
    """0 is the level of the bare material."""
    scalability: Scalability = Scalability.SCALABLE
    """FIXED whenever there is a `drop_weight`."""
    drop_weight: float | None = None
    enchantments: Mapping[str, int] = attrs.Factory(dict)
    """Named as on an `Item`, in the order written."""
    procedural_enchantments: bool = False
    potion_effects: tuple[ItemEffect, ...] = ()
    permission: str | None = None
    soulbound: bool = True
