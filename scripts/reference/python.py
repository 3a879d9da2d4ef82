"""The three pages of the Python API: python.md, game.md and hooks.md."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import attrs

import mobwright
from mobwright import hookspecs
from scripts.reference import api, content_files, prose
from scripts.reference.markdown import code, table


def public_names() -> dict[str, Any]:
    return api.exports("mobwright") | api.exports("mobwright.testing")


def groups() -> dict[str, list[str]]:
    """The names in each section of `python.yml`: those it lists, then the heirs of its `base`."""
    sections = [it for reader in prose.data("python") for it in reader["sections"]]
    found = {it["title"]: it.get("names", "").split() for it in sections}
    by_base = {it["base"]: found[it["title"]] for it in sections if "base" in it}
    listed = {name for names in found.values() for name in names}
    for name, thing in sorted(public_names().items()):
        base = next((it for it in getattr(thing, "bases", ()) if it in by_base), None)
        if base and name not in listed:
            by_base[base].append(name)
    return found


def names_page() -> Iterator[str]:
    names, readers = groups(), prose.data("python")
    contents = (
        (_link(it["title"]), ", ".join(_link(each["title"]) for each in it["sections"]))
        for it in readers
    )
    yield "Python API"
    yield prose.filled("python", contents=table(("Reader", "Sections"), contents))
    for reader in readers:
        yield from (f"## {reader['title']}", reader["intro"])
        for section in reader["sections"]:
            yield from (f"### {section['title']}", section.get("intro", ""))
            things = [public_names()[name] for name in names[section["title"]]]
            if rows := [_row("", it) for it in things if not it.is_class]:
                yield table(("Name", "Meaning"), rows)
            for cls in (it for it in things if it.is_class):
                yield f"#### {cls.name}"
                yield from _class(cls)


def game_page() -> Iterator[str]:
    facets = api.facets()
    yield "Game"
    yield api.module_doc("mobwright.game")
    yield (
        "[The Python API](python.md) describes the types. Distances are in blocks, a tick is a"
        " twentieth of a second, and materials are in upper case."
    )
    yield " · ".join(_link(f"game.{name}") for name in facets)
    for name, facet in facets.items():
        yield from (f"## game.{name}", api.doc(facet))
        owner = "Catalogue." if name == "content" else f"game.{name}."
        yield table(("Member", "Meaning"), (_row(owner, it) for it in facet.members.values()))


def hooks_page() -> Iterator[str]:
    yield "Hooks"
    yield (
        "[Writing a plugin](../plugins.md) is the guide. A hook changes the game through"
        " [`Game`](game.md), and [the Python API](python.md) describes its arguments' types."
    )
    yield api.module_doc(hookspecs.__name__)
    for plugin, module, hooks in api.hooks():
        yield f"## Declared by `{plugin}`" if plugin else f"## {module.name.title()}"
        yield api.doc(module)
        yield table(("Hook", "Meaning"), (_row("", it) for it in hooks))


def _class(cls: Any) -> Iterator[str]:
    value = cls.extra["mobwright"]["value"]
    yield prose.meaning(cls.name, cls)
    if cls.bases:
        base = cls.bases[0]
        yield f"It extends {_link(base, code(base)) if base in public_names() else code(base)}."
    if "enum" in cls.labels:
        yield _enum(cls)
        return
    shown = {"__init__"}
    if "__init__" in cls.members and (given := list(cls["__init__"].parameters)[1:]):
        is_record = attrs.has(value)
        shown |= {it.name for it in given} if is_record else set()
        rows = [_argument(cls, it) for it in given]
        yield _table(("Field" if is_record else "Argument", "Type", "Default", "Meaning"), rows)
        by_name = [it.name for it in given if it.kind.name == "keyword_only"]
        if by_name:
            start = f"those from `{by_name[0]}` on" if len(by_name) > 1 else code(by_name[0])
            yield f"Pass {'all of them' if len(by_name) == len(given) else start} by keyword."
    if value is mobwright.Game:
        yield "[Its own page](game.md) lists every part and method."
    elif rest := [it for name, it in cls.members.items() if name not in shown]:
        yield _table(("Member", "Meaning"), [_member(cls, it) for it in rest])


def _enum(cls: Any) -> str:
    rows = [
        (code(name), code(it.value), prose.meaning(f"{cls.name}.{name}", it))
        for name, it in cls.members.items()
    ]
    if any(meaning for *_, meaning in rows):
        return table(("Member", "Value", "Meaning"), rows)
    values = {name: it.value.strip("'") for name, it in cls.members.items()}
    listed = ", ".join(map(code, values))
    if all(name == it for name, it in values.items()):
        return f"Members: {listed}. Each one's value is its name."
    if all(name.lower() == it for name, it in values.items()):
        return f"Members: {listed}. Each one's value is its name in lower case."
    return _table(("Member", "Value", "Meaning"), rows)


def _argument(cls: Any, parameter: Any) -> tuple[str, ...]:
    name = parameter.name
    default = {None: "required", "...": "built in"}.get(parameter.default, code(parameter.default))
    if attrs.has(cls.extra["mobwright"]["value"]):
        meaning = _meaning(cls, name)
    else:  # An attribute of the same name, such as `Host.plugins`, may mean something else.
        meaning = prose.meaning(f"{cls.name}.{name}", None)
    return code(name), code(parameter.annotation), default, meaning


def _member(cls: Any, member: Any) -> tuple[str, str]:
    return code(_declaration(member)), _meaning(cls, member.name)


def _meaning(cls: Any, name: str) -> str:
    """A member's own, or else that of the one that it inherits or that its file's key has."""
    owners = [cls, *(public_names()[it] for it in cls.bases if it in public_names())]
    found = (prose.meaning(f"{it.name}.{name}", it.members.get(name)) for it in owners)
    key = content_files.key_of(cls.extra["mobwright"]["value"], name)
    return " ".join(filter(None, (key and f"The key `{key}`.", next(filter(None, found), ""))))


def _row(owner: str, thing: Any) -> tuple[str, str]:
    return code(_declaration(thing)), prose.meaning(owner + thing.name, thing)


def _declaration(thing: Any) -> str:
    if thing.is_function:
        given = api.parameters(thing)
        prefix = "classmethod " if given[:1] == ["cls"] else ""
        arrow = "" if thing.returns in (None, "None") else f" -> {thing.returns}"
        listed = ", ".join(it for it in given if it not in ("self", "cls"))
        return f"{prefix}{thing.name}({listed}){arrow}"
    value = thing.extra["mobwright"].get("value")
    if isinstance(value, int):
        return f"{thing.name} = {value}"
    return f"{thing.name} = {thing.value}" if thing.value else f"{thing.name}: {thing.annotation}"


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """Without the last column, if it is empty."""
    width = len(headings) - (not any(row[-1] for row in rows))
    return table(headings[:width], (row[:width] for row in rows))


def _link(heading: str, text: str = "") -> str:
    anchor = re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")
    return f"[{text or heading}](#{anchor})"
