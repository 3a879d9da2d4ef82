import enum
import json
import math
import typing
from collections.abc import Iterator, Mapping
from types import NoneType
from typing import Annotated, Any

import attrs

from mobwright.content.setting_readers import fields_of, key_of
from mobwright.model.config.settings import SETTINGS_FOLDERS, Between, attribute_docs, file_of
from scripts.reference import bundled
from scripts.reference.markdown import code, table

_LONGEST_DEFAULT = 48
_TYPE_NAMES = {bool: "true or false", int: "whole number", float: "number"}


@attrs.frozen
class Key:
    path: str
    type: str
    range: str
    default: str
    meaning: str


def keys_by_file() -> dict[str, list[Key]]:
    files: dict[str, dict[str, Key]] = {}
    for cls in bundled.engine().settings.classes:
        file, keys = str(file_of(cls)), _keys(cls, cls(), "")
        if file in SETTINGS_FOLDERS:
            entry = typing.get_args(fields_of(cls)[0].type)[1]
            file, keys = f"{file}<name>.yml", _keys(entry, None, "")
        known = files.setdefault(file, {})
        # Of several classes that read one key, the first to explain it is quoted.
        known |= {it.path: it for it in keys if it.path not in known or not known[it.path].meaning}
    return {file: list(files[file].values()) for file in sorted(files, key=str.lower)}


def sections() -> Iterator[str]:
    yield "Settings"
    yield (
        "Each file lies in the data folder and is optional; write only what you change. A table's"
        " entries go over the defaults, and a list replaces its default. `<name>` stands for any"
        " entry of a table, and `[]` for any of a list. `mobwright settings FILE` prints every"
        " default, the long ones too."
    )
    for file, keys in keys_by_file().items():
        yield f"## {code(file)}"
        rows = ((code(it.path), it.type + it.range, code(it.default), it.meaning) for it in keys)
        yield table(("Key", "Type", "Default", "Meaning"), rows)


def _keys(cls: type, defaults: object, prefix: str) -> Iterator[Key]:
    """`defaults` is None below a table or a list, where each entry has its own."""
    docs = attribute_docs(cls)
    for field in fields_of(cls):
        path, value = prefix + key_of(field), getattr(defaults, field.name, None)
        meaning = docs.get(field.name) or field.metadata.get("doc", "")
        if meaning or not _is_section(field.type):
            yield Key(path, _type_name(field.type), _range(field), _shown(value), meaning)
        yield from _below(field.type, value, path)


def _below(hint: Any, value: object, path: str) -> Iterator[Key]:
    origin, parts = typing.get_origin(hint), typing.get_args(hint)
    if _is_section(hint):
        yield from _keys(hint, value, f"{path}.")
    elif origin is Mapping:
        yield from _below(parts[1], None, f"{path}.<name>")
    elif origin is tuple:
        yield from _below(parts[0], None, f"{path}[]")


def _is_section(hint: Any) -> bool:
    return isinstance(hint, type) and attrs.has(hint)


def _type_name(hint: Any) -> str:
    origin, parts = typing.get_origin(hint), typing.get_args(hint)
    if parts[1:] == (NoneType,):
        return _type_name(parts[0])
    if origin is Annotated:
        return _type_name(parts[0]) if parts[0] in _TYPE_NAMES else "text"
    if origin:
        return "table" if origin is Mapping else "list"
    if issubclass(hint, enum.Enum):
        return " or ".join(code(member.value) for member in hint)
    return "section" if _is_section(hint) else _TYPE_NAMES.get(hint, "text")


def _range(field: "attrs.Attribute[Any]") -> str:
    declared = Between(
        field.metadata.get("minimum", -math.inf), field.metadata.get("maximum", math.inf)
    )
    limits = next((it for it in typing.get_args(field.type) if isinstance(it, Between)), declared)
    ends = {"from": limits.minimum, "to": limits.maximum}
    return "".join(f" {word} {end:,.15g}" for word, end in ends.items() if math.isfinite(end))


def _shown(value: object) -> str:
    if value is None or isinstance(value, Mapping) or attrs.has(type(value)):
        return ""
    text = ".inf" if value == math.inf else json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= _LONGEST_DEFAULT else "..."
