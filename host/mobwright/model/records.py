"""Between a stored class and its `Record`."""

import json
from collections.abc import Mapping
from typing import Any, TypeVar

from cattrs import Converter
from cattrs.preconf.json import make_converter

from mobwright.model.items import Item
from mobwright.model.limits import LimitError, RefusedError
from mobwright.model.profiles import MAX_KEY_CHARACTERS, MAX_RECORD_BYTES, Record, schema_of
from mobwright.model.spelling import spelt_enchantment, spelt_material

T = TypeVar("T")

_LARGEST_SCORE = 2**63 - 1


def respell_items(reader: Converter) -> None:
    """Has it mend what `Item` would refuse, since nobody can correct a stored or a sent item."""
    strictly = reader.get_structure_hook(Item, cache_result=False)

    def read(written: Mapping[str, Any], _: object) -> Item:
        fields = {**written}
        if isinstance(material := fields.get("material"), str):
            fields["material"] = spelt_material(material) or "AIR"
        if isinstance(amount := fields.get("amount"), int | float):
            fields["amount"] = max(amount, 1)
        if isinstance(levels := fields.get("enchantments"), dict):
            fields["enchantments"] = {spelt_enchantment(name): it for name, it in levels.items()}
        item: Item = strictly(fields, Item)
        return item

    reader.register_structure_hook(Item, read)


converter = make_converter()
respell_items(converter)


class UnreadableError(ValueError):
    """Such a record must not be overwritten: it may be a later release's."""


def value_of(record: Record | None, cls: type[T]) -> T:
    schema = schema_of(cls)
    if record is None:
        return cls()
    if not 1 <= record.version <= schema.version:
        raise UnreadableError(f"its version is {record.version}, and ours is {schema.version}")
    try:
        data = dict(record.data)
        for upgrade in schema.upgrades[record.version - 1 :]:
            data = upgrade(data)
        return converter.structure(data, cls)
    except Exception as error:
        raise UnreadableError(str(error)) from error


def record_of(value: object) -> Record:
    """Refuses here what a database would, since there it would hold up every later save."""
    schema, data = schema_of(type(value)), converter.unstructure(value)
    try:
        size = len(json.dumps(data, allow_nan=False))
    except (TypeError, ValueError) as error:
        raise RefusedError(f"the {schema.key} data cannot be stored as JSON: {error}") from None
    if size > MAX_RECORD_BYTES:
        raise LimitError(f"the {schema.key} data is past the limit of 1 MB for a record")
    scores = {
        str(board)[:MAX_KEY_CHARACTERS]: max(min(int(score), _LARGEST_SCORE), -_LARGEST_SCORE)
        for board, score in getattr(value, "scores", {}).items()
    }
    return Record(schema.version, data, scores)
