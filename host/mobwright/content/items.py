"""A file of `customitems/`."""

import attrs

from mobwright.content import formats
from mobwright.content.item_effects import enchantment_levels, potion_effect
from mobwright.content.keys import Draft, Schema, keys_of
from mobwright.content.report import Report, UnusableError
from mobwright.content.values import Value, choice, each, integer, mapping, optional, within, word
from mobwright.model.config.yaml_nodes import ListNode, Node, Scalar
from mobwright.model.definitions.items import Consumable, ItemDefinition, ItemType, Scalability
from mobwright.model.limits import MAX_LEVEL

# By the last word of the material.
_FAMILIES = {
    name: name + "S"
    for name in ("SWORD", "AXE", "BOW", "CROSSBOW", "TRIDENT", "HOE", "MACE", "SPEAR", "SHIELD")
}
_ARMOUR_FAMILIES = {
    piece: (f"DPS_{piece.removesuffix('S')}S", f"TANK_{piece.removesuffix('S')}S")
    for piece in ("HELMET", "CHESTPLATE", "LEGGINGS", "BOOTS")
}
_WEAPON_TYPES = ("STAVES", "WANDS")
_ALL_FAMILIES = (
    *_FAMILIES.values(),
    *_WEAPON_TYPES,
    *(family for pair in _ARMOUR_FAMILIES.values() for family in pair),
)


def _drop_weight(value: Value) -> float | None:
    if word(value).lower() in ("dynamic", ""):
        return None
    return formats.multiplier(attrs.evolve(value, may_be_quoted=True))


def _consumable(value: Value) -> Consumable:
    mapping(value)
    given = formats.fields(value, ("type", "tier"))
    if "type" not in given or given["type"].is_blank:
        raise value.unusable("needs a 'type'")
    kind = word(given["type"]).lower()
    if "tier" not in given:
        return Consumable(kind)
    if kind != "repair_scrap":
        raise value.unusable("has a 'tier', which only the type 'repair_scrap' takes")
    return Consumable(kind, formats.enchantment_level(given["tier"]))


ITEM_SCHEMA = Schema(
    keys_of(
        ItemDefinition,
        {
            "material": formats.material,
            "class_loot_family": optional(choice(_ALL_FAMILIES)),
            "weapon_type": optional(choice(_WEAPON_TYPES)),
            "level": within(integer, 0, MAX_LEVEL),
            "drop_weight": _drop_weight,
            "enchantments": enchantment_levels,
            "potion_effects": each(potion_effect),
            "consumable": optional(_consumable),
        },
        spellings={"equipment_model_id": "equipmentModelID"},
    ),
    retired=("customModelID",),
)


def build_item(draft: Draft, report: Report) -> ItemDefinition | None:
    """None for a class item that lacks what it needs."""
    values = dict(draft.values)
    if values.get("drop_weight") is not None:
        values["scalability"] = Scalability.FIXED
    if values.get("item_type") is ItemType.CLASS_LOOT:
        try:
            _check_presentation(draft)
            values["class_loot_family"] = _family(draft)
        except UnusableError as error:
            report.warn(error.code, error.line, f"the class item is disabled: {error}")
            return None
    return ItemDefinition(id=draft.id, file=draft.file, key_lines=draft.lines, **values)


def _lacking(draft: Draft, field: str, message: str) -> UnusableError:
    line = draft.lines.get(field, draft.lines["item_type"])
    return UnusableError("bad-class-item", message, line=line)


def _is_text(node: Node | None) -> bool:
    return isinstance(node, Scalar) and isinstance(node.value, str)


def _check_presentation(draft: Draft) -> None:
    if "material" not in draft.values:
        raise _lacking(draft, "material", "it needs a known 'material'")
    if not _is_text(draft.nodes.get("name")) or not draft.values["name"].strip():
        raise _lacking(draft, "name", "it needs a 'name', as text")
    lore = draft.nodes.get("lore")
    if not isinstance(lore, ListNode) or not all(map(_is_text, lore.items)):
        raise _lacking(draft, "lore", "it needs 'lore', as a list of text; [] will do")


def _family(draft: Draft) -> str:
    material, weapon_type = draft.values["material"], draft.values.get("weapon_type")
    last_word = material.rpartition("_")[2]
    inferred: str | None = weapon_type or _FAMILIES.get(last_word)
    fitting = (inferred,) if inferred else _ARMOUR_FAMILIES.get(last_word, ())
    if not fitting:
        raise _lacking(draft, "material", f"{material} belongs to no class-loot family")
    written: str | None = draft.values.get("class_loot_family")
    is_unknown = "class_loot_family" in draft.lines and "class_loot_family" not in draft.values
    family = written or inferred
    if family is None or family not in fitting or is_unknown:
        needed = f"'classLootFamily' must be {' or '.join(fitting)} for {weapon_type or material}"
        raise _lacking(draft, "class_loot_family", needed)
    return family
