"""A settings file as it would be written out: every key with its default and its comment."""

import json
import math
import textwrap
from collections.abc import Iterable, Iterator
from typing import Any

import attrs

from mobwright.content.keys import camel_case
from mobwright.model.docstrings import attribute_docs

_WIDTH = 96


def settings_text(classes: Iterable[type]) -> str:
    """The text of the one file that all of these classes read."""
    return "\n".join(row for cls in classes for row in _rows(cls(), "")).strip() + "\n"


def _rows(defaults: Any, indent: str) -> Iterator[str]:
    docs = attribute_docs(type(defaults))
    for name, field in attrs.fields_dict(type(defaults)).items():
        key, value = field.metadata.get("key") or camel_case(name), getattr(defaults, name)
        if doc := docs.get(name) or field.metadata.get("doc"):
            yield from [] if indent else [""]
            yield from textwrap.wrap(
                doc, _WIDTH, initial_indent=f"{indent}# ", subsequent_indent=f"{indent}# "
            )
        if attrs.has(type(value)):
            yield f"{indent}{key}:"
            yield from _rows(value, indent + "  ")
        else:
            written = ".inf" if value == math.inf else json.dumps(value, ensure_ascii=False)
            yield f"{indent}{key}: {written}"
