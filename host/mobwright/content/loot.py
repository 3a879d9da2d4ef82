"""The entries of a boss's `uniqueLootList`."""

import re

from mobwright.content.formats import chance, difficulty_ids, fields, item_material
from mobwright.content.other_settings import LATER_RELEASES, RELEASE
from mobwright.content.values import Value, text, whole, within, word
from mobwright.model.config.yaml_nodes import MapNode, Scalar
from mobwright.model.definitions.loot import LootEntry

MAX_LOOT_AMOUNT = 10_000
MAX_COINS = 2**31 - 1

_KINDS = ("currencyAmount", "material", "type", "command", "filename")
_FIELDS = (*_KINDS, "chance", "amount", "permission", "difficultyID", "wave", "itemLevel")
_POSITIONS = ("filename", "chance", "permission")
_RANGE = re.compile(r"([0-9]{1,9}) *~ *([0-9]{1,9})")
_count = within(whole, 0, MAX_LOOT_AMOUNT)
_coins = within(whole, 0, MAX_COINS)


def loot_entry(value: Value) -> LootEntry:
    """An entry in any of its forms. Its `item` is as written."""
    given = _given(value)
    for field in given.values():
        if field.is_blank:
            raise field.unusable("is empty")
    kind = next((kind for kind in _KINDS if kind in given), None)
    if kind is None:
        raise value.unusable("needs one of filename, material, currencyAmount and command")
    if "material" in given and "type" in given:
        raise value.unusable("has both 'material' and 'type'")
    what, is_plain = given[kind], kind in ("material", "type")
    for name in filter(given.__contains__, ("wave", "itemLevel")):
        given[name].warn("has no effect; only an arena's rewards use it", "no-effect")
    if is_plain and "permission" in given:
        given["permission"].warn("has no effect on a material; use a custom item", "no-effect")
    return LootEntry(
        item=word(what) if kind == "filename" else None,
        material=item_material(what) if is_plain else None,
        coins=_coins(what) if kind == "currencyAmount" else None,
        command=text(what) if kind == "command" else None,
        chance=chance(given["chance"]) if "chance" in given else 1.0,
        amount=_amount(given["amount"]) if "amount" in given else 1,
        permission=word(given["permission"]) if "permission" in given and not is_plain else None,
        difficulty_ids=_filter(given["difficultyID"]) if "difficultyID" in given else None,
        line=what.node.line,
    )


def _given(value: Value) -> dict[str, Value]:
    if isinstance(value.node, MapNode):
        return fields(value, _FIELDS)
    written = word(value)
    if "=" in written:
        return fields(value, _FIELDS, re.sub("(?i)^minecraft:", "", written))
    parts = written.split(":")
    if len(parts) > len(_POSITIONS):
        raise value.unusable("has more parts than 'item.yml:chance:permission'")
    return {name: value.part(part, name) for name, part in zip(_POSITIONS, parts, strict=False)}


def _amount(value: Value) -> int:
    span = _RANGE.fullmatch(word(value)) if isinstance(value.node, Scalar) else None
    if span is None:
        return _count(value)
    # The same files must always load the same.
    middle = _count(value.part(str((int(span[1]) + int(span[2])) // 2)))
    value.differs(
        f"counts as {middle}; {RELEASE} draws from a map's range once, at load, and "
        f"{LATER_RELEASES} rejects the entry; one number suits both"
    )
    return middle


def _filter(value: Value) -> tuple[str, ...]:
    ids, all_valid = difficulty_ids(value)
    if not all_valid:
        raise value.unusable("is not a difficulty's ID, or a list of them")
    return ids
