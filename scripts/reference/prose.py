"""The text of the reference that is in no docstring. It is kept in the folder `texts/`."""

import functools
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from scripts.reference import api

_FOLDER = Path(__file__).with_name("texts")


@functools.cache
def data(name: str) -> Any:
    return YAML(typ="safe").load((_FOLDER / f"{name}.yml").read_text(encoding="utf-8"))


def filled(name: str, **blocks: str) -> str:
    """A Markdown template, with each `{{block}}` replaced."""
    text = (_FOLDER / f"{name}.md").read_text(encoding="utf-8")
    for key, block in blocks.items():
        if f"{{{{{key}}}}}" not in text:
            raise LookupError(f"{name}.md has no place for {key}")
        text = text.replace(f"{{{{{key}}}}}", block)
    return text.strip()


def meaning(path: str, thing: Any) -> str:
    """The docstring of a Python name, such as `Hit.raw`, or else its entry in `meanings.yml`."""
    return api.doc(thing) or data("meanings").get(path, "")
