"""A settings file as it would be written out: every key with its default and its comment."""

import json
import math
import re
import textwrap
import typing
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

import attrs

from mobwright.content.setting_readers import fields_of, key_of
from mobwright.model.config.settings import SETTINGS_FOLDERS, attribute_docs, file_of

_WIDTH = 96
_BARE_KEY = re.compile(r"[A-Za-z_]\w*")


def settings_text(classes: Iterable[type]) -> str:
    """The text of the one file that all of these classes read; of a folder, each file in turn."""
    rows: list[str] = []
    classes = list(classes)
    # A key that several classes read is written once, by the first that explains it.
    writers = {
        key_of(field): cls
        for explained in (False, True)
        for cls in reversed(classes)
        for field in fields_of(cls)
        if (field.name in attribute_docs(cls)) is explained
    }
    for cls in classes:
        defaults, told = cls(), set[type]()
        if file_of(cls) in SETTINGS_FOLDERS:
            for name, entry in getattr(defaults, fields_of(cls)[0].name).items():
                rows += ["", f"--- # {file_of(cls)}{name}.yml", *_section(entry, "", told)]
        else:
            others = [key for key, writer in writers.items() if writer is not cls]
            rows += _section(defaults, "", told, others)
    return "\n".join(rows).strip() + "\n"


def _section(
    defaults: Any, indent: str, told: set[type], left_out: Collection[str] = ()
) -> Iterator[str]:
    """A section that a table repeats gets its comments only once."""
    cls = type(defaults)
    is_new = cls not in told
    docs = attribute_docs(cls) if is_new else {}
    told.add(cls)
    for field in fields_of(cls):
        if key_of(field) in left_out:
            continue
        if doc := is_new and (docs.get(field.name) or field.metadata.get("doc")):
            yield from [] if indent else [""]
            yield from textwrap.wrap(
                doc, _WIDTH, initial_indent=f"{indent}# ", subsequent_indent=f"{indent}# "
            )
        yield from _entry(key_of(field), getattr(defaults, field.name), field.type, indent, told)


def _entry(key: str, value: Any, annotation: Any, indent: str, told: set[type]) -> Iterator[str]:
    head = f"{indent}{key if _BARE_KEY.fullmatch(key) else json.dumps(key)}:"
    if annotation is type(value) and attrs.has(annotation):
        yield head
        yield from _section(value, indent + "  ", told)
    elif isinstance(value, Mapping) and value:
        yield head
        for name, entry in value.items():
            yield from _entry(str(name), entry, typing.get_args(annotation)[1], indent + "  ", told)
    elif isinstance(value, tuple) and value and _are_sections(annotation):
        yield head
        yield from (f"{indent}  - {_inline_section(row)}" for row in value)
    else:
        yield f"{head} {_inline(value)}"


def _are_sections(annotation: Any) -> bool:
    entries = typing.get_args(annotation)[0]
    return isinstance(entries, type) and attrs.has(entries)


def _inline_section(section: object) -> str:
    pairs = (f"{key_of(f)}: {_inline(getattr(section, f.name))}" for f in fields_of(type(section)))
    return "{" + ", ".join(pairs) + "}"


def _inline(value: object) -> str:
    return ".inf" if value == math.inf else json.dumps(value, ensure_ascii=False, default=str)
