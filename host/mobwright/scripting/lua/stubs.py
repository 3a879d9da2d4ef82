"""The Lua API as a definition file for the Lua language server, made from its declarations."""

import re
from collections.abc import Iterable, Iterator, Mapping
from importlib import resources

from mobwright.model.config.settings import attribute_docs
from mobwright.model.rules.triggers import Trigger
from mobwright.scripting.lua.binding import Kind, Member
from mobwright.scripting.lua.signatures import Notation, Slot, summary_of

_DECLARATION = re.compile(r"(?:^---.*\n)+(?:local \w+ = \{\}|function .*)", re.MULTILINE)


def stubs(kinds: Iterable[Kind], added: Mapping[str, Mapping[str, Member]]) -> str:
    notation = Notation()
    blocks = [(resources.files(__package__) / "stubs_preamble.lua").read_text().strip()]
    blocks += (f"{block} end" if "\nfunction " in block else block for block in em_declarations())
    blocks.append("\n".join(_power()))
    for kind in kinds:
        blocks += _kind(kind, {**kind.own_members, **added.get(kind.name, {})}, notation)
    for name, slots in notation.records.items():
        blocks.append("\n".join([f"---@class {name}", *(_slot("field", slot) for slot in slots)]))
    return "\n\n".join(blocks) + "\n"


def em_declarations() -> list[str]:
    """`em` is written in Lua, so its annotations are there already."""
    return _DECLARATION.findall((resources.files(__package__) / "prelude/em.lua").read_text())


def _power() -> Iterator[str]:
    yield "---What a power's file returns."
    yield "---@class Power"
    yield "---@field api_version 1"
    yield "---@field priority? integer Lower runs first."
    docs = attribute_docs(Trigger)
    for trigger in Trigger:
        yield f"---@field {trigger}? fun(context: Context) {docs[trigger.name]}"


def _kind(kind: Kind, members: Mapping[str, Member], notation: Notation) -> Iterator[str]:
    bases = f": {', '.join(base.name for base in kind.bases)}" if kind.bases else ""
    lines = [f"---{kind.summary}", f"---@class {kind.name}{bases}"]
    for name, member in members.items():
        if not member.is_method:
            lines.append(f"---@field {name} {notation.result(member)} {summary_of(member)}")
    yield "\n".join([*lines, f"local {kind.name} = {{}}"])
    for name, member in members.items():
        if member.is_method:
            arguments, result = notation.arguments(member), notation.result(member)
            lines = [f"---{summary_of(member)}", *(_slot("param", slot) for slot in arguments)]
            lines += [] if result == "nil" else [f"---@return {result}"]
            names = ", ".join(slot.name for slot in arguments)
            yield "\n".join([*lines, f"function {kind.name}:{name}({names}) end"])


def _slot(tag: str, slot: Slot) -> str:
    default = f" Default: {slot.default}." if slot.default else ""
    return f"---@{tag} {slot.name}{'?' if slot.optional else ''} {slot.type}{default}"
