"""A file of `customitems/`."""

import enum
from collections.abc import Mapping

import attrs

from mobwright.model.items.items import ItemEffect


class ItemType(enum.StrEnum):
    CUSTOM = "CUSTOM"
    DROPPABLE = "DROPPABLE"
    UNIQUE = "UNIQUE"
    CLASS_LOOT = "CLASS_LOOT"


class Scalability(enum.StrEnum):
    FIXED = "FIXED"
    LIMITED = "LIMITED"
    SCALABLE = "SCALABLE"


@attrs.frozen
class Consumable:
    type: str
    tier: int | None = None
    """Only for `repair_scrap`."""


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
    """Always set on a class item: as written, or else from its material or `weapon_type`."""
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
    consumable: Consumable | None = None
    fmm_item_model: str | None = None
    scripted_item: str | None = None

    # No rule reads these: they are for the driver to show.
    custom_model_v2: str | None = None
    equipment_model_id: str | None = None
    show_source: bool = True

    key_lines: Mapping[str, int] = attrs.field(factory=dict, eq=False, repr=False)
    """By field name, the line of `file` that sets it."""
