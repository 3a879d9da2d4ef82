import re
from collections.abc import Iterator

from mobwright.model.config.settings import attribute_docs
from mobwright.model.rules.triggers import Trigger
from mobwright.scripting.lua import api
from mobwright.scripting.lua.binding import Kind
from mobwright.scripting.lua.signatures import Notation, Slot, summary_of
from mobwright.scripting.lua.stubs import em_declarations
from mobwright.testing import lua_api
from scripts.reference.markdown import code, table


def sections() -> Iterator[str]:
    notation = Notation()
    yield "Lua API"
    yield (
        "[Writing powers](../powers.md) is the guide. Durations are ticks and distances are blocks."
        " `?` marks what may be left out; a location that is left out is the boss's own. `Arena`"
        " and the tables after it exist only in `*_test.lua` files."
    )
    yield from ("## Hooks", table(("Hook", "Meaning"), _hooks()))
    yield from ("## em", table(("Function", "Meaning"), ((code(f), doc) for f, doc in em())))
    for kind in kinds():
        yield from _kind_section(kind, notation)
    rows = ((code(name), code(_listed(slots))) for name, slots in sorted(notation.records.items()))
    yield from ("## Tables of options and results", table(("Table", "Keys"), rows))


def kinds() -> list[Kind]:
    return [*api.public_kinds(), *lua_api.KINDS]


def _hooks() -> Iterator[tuple[str, str]]:
    docs = attribute_docs(Trigger)
    return ((f"`{trigger}`", docs[trigger.name]) for trigger in Trigger)


def em() -> Iterator[tuple[str, str]]:
    for block in em_declarations():
        if function := re.search(r"^function (.*)", block, re.MULTILINE):
            yield function[1], " ".join(re.findall(r"^---([^@].*)", block, re.MULTILINE))


def _kind_section(kind: Kind, notation: Notation) -> Iterator[str]:
    rows = []
    for name, member in sorted(kind.own_members.items(), key=lambda it: (it[1].is_method, it[0])):
        arguments = f"({_listed(notation.arguments(member))})" if member.is_method else ""
        result = notation.result(member)
        rows.append(
            (f"`{name}{arguments}{'' if result == 'nil' else f': {result}'}`", summary_of(member))
        )
    bases = " and ".join(f"[{base.name}](#{base.name.lower()})" for base in kind.bases)
    yield f"## {kind.name}"
    yield kind.summary + (f" It has all that {bases} has." if bases else "")
    if rows:
        yield table(("Member", "Meaning"), rows)


def _listed(slots: list[Slot]) -> str:
    def written(slot: Slot) -> str:
        if slot.default:
            return f"{slot.name}: {slot.type} = {slot.default}"
        return f"{slot.name}{'?' if slot.optional else ''}: {slot.type}"

    return ", ".join(map(written, slots))
