"""The Python API, written as a stub. griffe reads two stubs back and finds what breaks."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import griffe

from scripts.reference import api

_HEADER = """\
# What Python code may rely on. `make api-snapshot` writes this file.
# `game` holds the parts of `Game`, and `testing` the names of `mobwright.testing`.
# A plugin takes any of a hook's arguments by name, so `hooks` shows them all as optional keywords.
# ruff: noqa
# fmt: off
"""


def present() -> str:
    hooks = [_by_name(it) for _, _, functions in api.hooks() for it in functions]
    groups = {
        "game": api.facets().values(),
        "hooks": hooks,
        "testing": api.exports("mobwright.testing").values(),
    }
    blocks = (f"\nclass {name}:\n{stub(members, '    ')}" for name, members in groups.items())
    return _HEADER + stub(api.exports("mobwright").values()) + "".join(blocks)


def stub(things: Iterable[Any], indent: str = "") -> str:
    """In the order of names, so that reordering the source changes nothing."""
    ordered = sorted(things, key=lambda it: it.name)
    return "".join(f"{indent}{line}\n" for thing in ordered for line in _lines(thing))


def _lines(thing: Any) -> Iterator[str]:
    if thing.is_class:
        bases = f"({', '.join(thing.bases)})" if thing.bases else ""
        yield f"class {thing.name}{bases}:" + ("" if thing.members else " ...")
        yield from stub(thing.members.values(), "    ").splitlines()
    elif thing.is_function:
        returns = f" -> {thing.returns}" if thing.returns else ""
        yield f"def {thing.name}({', '.join(api.parameters(thing))}){returns}: ..."
    else:
        yield thing.name + (f" = {thing.value}" if thing.value else f": {thing.annotation}")


def _by_name(hook: griffe.Function) -> griffe.Function:
    keyword = griffe.ParameterKind.keyword_only
    given = (
        griffe.Parameter(it.name, annotation=it.annotation, kind=keyword, default="...")
        for it in sorted(hook.parameters, key=lambda it: it.name)
    )
    return griffe.Function(hook.name, parameters=griffe.Parameters(*given), returns=hook.returns)


def breaks(promised: str, offered: str) -> list[str]:
    """Why code that was written for one stub may fail with the other."""
    old, new = _read(promised), _read(offered)
    found = [*map(_told, griffe.find_breaking_changes(old, new)), *_overlooked(old, new)]
    return sorted({it.removeprefix("api.") for it in found})


def _read(text: str) -> griffe.Module:
    modules = griffe.ModulesCollection()
    modules["api"] = griffe.visit("api", Path("api.pyi"), text, modules_collection=modules)
    return modules["api"]


def _told(breakage: griffe.Breakage) -> str:
    values = (breakage.old_value, breakage.new_value)
    parameter = next((f"({it.name})" for it in values if isinstance(it, griffe.Parameter)), "")
    return f"{breakage.obj.path}{parameter}: {breakage.kind.value}"


def _overlooked(old: Any, new: Any) -> Iterator[str]:
    """griffe compares no types and no values. Any change counts, even to a wider type."""
    members = new.all_members
    for name, was in old.all_members.items():
        now = members.get(name)
        if now is None or now.kind is not was.kind:
            continue
        path = now.canonical_path
        if was.is_class:
            yield from _overlooked(was, now)
        elif was.is_attribute:
            yield from _changed(path, "Type", was.annotation, now.annotation)
            yield from _changed(path, "Value", was.value, now.value)
        else:
            yield from _changed(path, "Return type", was.returns, now.returns)
            for it in was.parameters:
                if it.name in now.parameters:
                    hint = now.parameters[it.name].annotation
                    yield from _changed(f"{path}({it.name})", "Type", it.annotation, hint)
                else:
                    # griffe lets this pass if there is a `**kwargs` to swallow the argument.
                    yield f"{path}({it.name}): {griffe.BreakageKind.PARAMETER_REMOVED.value}"


def _changed(path: str, what: str, old: object, new: object) -> Iterator[str]:
    if str(old) != str(new):
        yield f"{path}: {what} was changed from {old} to {new}"
