"""Rewrites docs/lua-api.md from the API's own declarations. A test fails when it is out of date."""

import re
from collections.abc import Iterator
from pathlib import Path

from mobwright.model.docstrings import attribute_docs
from mobwright.model.triggers import Trigger
from mobwright.scripting.lua import api
from mobwright.scripting.lua.binding import Kind
from mobwright.scripting.lua.signatures import Notation, Slot, summary_of
from mobwright.scripting.lua.stubs import em_declarations
from mobwright.testing import lua_api

PAGE = Path(__file__).resolve().parents[1] / "docs/lua-api.md"
INTRODUCTION = """# Lua API reference

`make docs` writes this page from the code. [Writing powers](powers.md) is the guide.
Durations are ticks and distances are blocks. `?` marks what may be left out; a location that is
left out is the boss's own. `Arena` and the tables after it exist only in `*_test.lua` files."""


def page() -> str:
    notation = Notation()
    sections = [INTRODUCTION, table("Hooks", "Hook", hooks()), table("em", "Function", em())]
    sections += (kind_section(kind, notation) for kind in (*api.public_kinds(), *lua_api.KINDS))
    records = ((name, listed(slots)) for name, slots in sorted(notation.records.items()))
    rows = ((f"`{name}`", f"`{slots}`") for name, slots in records)
    sections.append(table("Tables of options and results", "Table", rows, "Keys"))
    return "\n\n".join(sections) + "\n"


def hooks() -> Iterator[tuple[str, str]]:
    docs = attribute_docs(Trigger)
    return ((f"`{trigger}`", docs[trigger.name]) for trigger in Trigger)


def em() -> Iterator[tuple[str, str]]:
    for block in em_declarations():
        if function := re.search(r"^function (.*)", block, re.MULTILINE):
            yield f"`{function[1]}`", " ".join(re.findall(r"^---([^@].*)", block, re.MULTILINE))


def kind_section(kind: Kind, notation: Notation) -> str:
    rows = []
    for name, member in sorted(kind.own_members.items(), key=lambda it: (it[1].is_method, it[0])):
        arguments = f"({listed(notation.arguments(member))})" if member.is_method else ""
        result = notation.result(member)
        rows.append(
            (f"`{name}{arguments}{'' if result == 'nil' else f': {result}'}`", summary_of(member))
        )
    bases = " and ".join(f"[{base.name}](#{base.name.lower()})" for base in kind.bases)
    heading = f"{kind.name}\n\n{kind.summary}" + (f" It has all that {bases} has." if bases else "")
    return table(heading, "Member", iter(rows)) if rows else f"## {heading}"


def listed(slots: list[Slot]) -> str:
    def written(slot: Slot) -> str:
        if slot.default:
            return f"{slot.name}: {slot.type} = {slot.default}"
        return f"{slot.name}{'?' if slot.optional else ''}: {slot.type}"

    return ", ".join(map(written, slots))


def table(heading: str, what: str, rows: Iterator[tuple[str, str]], about: str = "Meaning") -> str:
    escaped = ([cell.replace("|", "\\|") for cell in row] for row in rows)
    lines = (f"| {first} | {second} |" for first, second in escaped)
    return "\n".join([f"## {heading}", "", f"| {what} | {about} |", "|---|---|", *lines])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
