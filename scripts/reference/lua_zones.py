"""lua-zones.md. Shapes, fields and defaults come from the code, and the words from `texts/`."""

from collections.abc import Iterator

import attrs

from mobwright.model.limits import MAX_CELLS_PER_ZONE
from mobwright.scripting.lua.api import zones
from mobwright.scripting.zones.figures import Figures, Form
from scripts.reference import prose
from scripts.reference.markdown import code, table

_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string"}


def defaults() -> dict[str, object]:
    """Of the fields that are sizes or switches."""
    found = attrs.asdict(Figures(**zones._DEFAULTS))
    return {name: value for name, value in found.items() if name != "shape"}


def sections() -> Iterator[str]:
    words = prose.data("lua-zones")
    shapes = ((form.lower(), words["shapes"][form.lower()]) for form in Form)
    shape_rows = (
        (code(name), ", ".join(map(code, it["fields"].split())), it["meaning"])
        for name, it in shapes
    )
    places = ((code(name), *row) for name, row in words["places"].items())
    sizes = (_row(name, value, words["sizes"][name]) for name, value in defaults().items())
    options = attrs.asdict(zones.ZoneOptions()).items()
    option_rows = (_row(name, value, words["options"][name]) for name, value in options)
    headings = ("Field", "Type", "Default", "Meaning")
    yield "Lua zones"
    yield prose.filled(
        "lua-zones",
        shapes=table(("`kind`", "Fields, besides `origin`", "Shape"), shape_rows),
        fields=table(headings, (*places, *sizes)),
        options=table(headings, option_rows),
        most_cells=f"{MAX_CELLS_PER_ZONE:,}",
    )


def _row(name: str, default: object, meaning: str) -> tuple[str, ...]:
    written = f'"{default}"' if isinstance(default, str) else str(default).lower()
    return code(name), _TYPES[type(default)], code(written.removesuffix(".0")), meaning
