"""content-files.md. Keys, types and defaults come from the parser, and the words from `texts/`."""

import enum
import inspect
import math
import re
import typing
from collections.abc import Iterator, Mapping
from types import NoneType
from typing import Any

import attrs

from mobwright.content.boss_keys import BOSS_SCHEMA
from mobwright.content.items import ITEM_SCHEMA
from mobwright.content.keys import Key, Schema
from mobwright.content.packages import PACKAGE_SCHEMA
from mobwright.model.definitions.bosses import BossDefinition, Patrol
from mobwright.model.definitions.items import Consumable, ItemDefinition
from mobwright.model.definitions.loot import LootEntry
from mobwright.model.definitions.packages import BlockBox, Difficulty, Objective, PackageDefinition
from mobwright.model.definitions.powers import PowerEntry, Summon
from mobwright.model.items.items import Equipment
from scripts.reference import prose
from scripts.reference.markdown import code, table

FILES: dict[str, tuple[Schema, type]] = {
    "boss": (BOSS_SCHEMA, BossDefinition),
    "item": (ITEM_SCHEMA, ItemDefinition),
    "package": (PACKAGE_SCHEMA, PackageDefinition),
}
ENTRIES: dict[str, type] = {
    "power": PowerEntry,
    "summon": Summon,
    "loot": LootEntry,
    "consumable": Consumable,
    "difficulty": Difficulty,
    "objective": Objective,
    "room": BlockBox,
}
"""The values that have named fields of their own, with the class that each is read into."""
_TYPES = {
    bool: "true or false",
    int: "whole number",
    float: "number",
    str: "text",
    "Location": "[location](#locations)",
    "Vec": "[offset](#locations)",
    "Item": "[equipment](#equipment)",
    "Phase": "[phases](#phases)",
    "PowerEntry": "[powers](#powers) and [summons](#summons)",
    "ScriptPower": "section",
    "LootEntry": "[loot entries](#loot-entries)",
    "BlockState": "[block states](#block-states)",
    "ItemEffect": "[potion effects](#potion-effects)",
    "Consumable": "[section](#consumables)",
    "Difficulty": "[difficulties](#difficulties)",
    "Objective": "[objectives](#objectives)",
    "BlockBox": "[boxes](#rooms)",
}
_WRITTEN_OTHERWISE = {
    "BossDefinition.level": "whole number or `dynamic`",
    "BossDefinition.damage_modifiers": "list of [damage modifiers](#damage-modifiers)",
    "ItemDefinition.enchantments": "list of [enchantments](#enchantments)",
}
"""The keys whose form in a file is not that of the field that they are read into."""


def sections() -> Iterator[str]:
    blocks = {f"{kind}_keys": "\n\n".join(_keys(kind)) for kind in FILES}
    blocks |= {f"{kind}_fields": _fields(kind) for kind in ENTRIES}
    yield "Content files"
    yield prose.filled("content-files", **blocks)


def key_of(cls: object, field: str) -> str:
    """The key that fills this field of a definition; empty if there is none."""
    keys = (key for schema, it in FILES.values() if it is cls for key in schema.keys.values())
    return next((key.path for key in keys if key.field == field), "")


def _keys(kind: str) -> Iterator[str]:
    schema, cls = FILES[kind]
    for heading, meanings in prose.data("content-files")[kind].items():
        yield f"### {heading}"
        rows = (_key(schema.keys[path], cls, meaning) for path, meaning in meanings.items())
        yield table(("Key", "Type", "Default", "Meaning"), rows)


def _key(key: Key, cls: type, meaning: str) -> tuple[str, ...]:
    if key.field == "extends":  # The loader uses it up, so no definition has it.
        return code(key.path), _TYPES[str], "", meaning
    section, _, name = key.field.rpartition(".")
    field = attrs.fields_dict(Patrol if section else cls).get(name)
    field = field or attrs.fields_dict(Equipment)[name]
    kind = _WRITTEN_OTHERWISE.get(f"{cls.__name__}.{name}") or _checked(key.read, _type(field.type))
    return code(key.path), kind, _default(field), meaning


def _fields(kind: str) -> str:
    fields = attrs.fields_dict(ENTRIES[kind])
    rows = (
        (code(name), _type(fields[field].type), _default(fields[field]), meaning)
        for name, (field, meaning) in prose.data("content-files")["fields"][kind].items()
    )
    return table(("Field", "Type", "Default", "Meaning"), rows)


def _type(hint: Any) -> str:
    parts = typing.get_args(hint)
    if parts[1:] == (NoneType,):
        return _type(parts[0])
    if parts[1:] == (...,):
        return re.sub(r"\[(location|offset)\]", r"[\1s]", f"list of {_type(parts[0])}")
    if parts == (int, int, int):
        return "`x,y,z`"
    if issubclass(hint, enum.Enum):
        return _choices(it.value for it in hint)
    return _TYPES.get(hint) or _TYPES[hint.__name__]


def _checked(read: Any, kind: str) -> str:
    """Adds the range or the choices that a reader such as `within` or `choice` has captured."""
    captured = inspect.getclosurevars(read).nonlocals
    if "by_upper" in captured:
        return _choices(captured["by_upper"].values())
    if "minimum" in captured:
        ends = {"from": captured["minimum"], "to": captured["maximum"]}
        if not math.isfinite(ends["from"]):
            ends = {"up to": ends["to"]}
        return kind + "".join(f" {word} {end:,.15g}" for word, end in ends.items())
    return _checked(captured["read"], kind) if "read" in captured else kind


def _choices(names: Any) -> str:
    *others, last = map(code, names)
    return f"{', '.join(others)} or {last}"


def _default(field: Any) -> str:
    value = field.default
    if value is attrs.NOTHING:
        return "required"
    if isinstance(value, attrs.Factory):
        value = value.factory()
    if value in (None, "") or (isinstance(value, tuple | Mapping) and not value):
        return ""
    if isinstance(value, bool):
        return code(str(value).lower())
    return code(f"{value:g}" if isinstance(value, float) else str(value))
