import ast
import enum
import inspect
from collections.abc import Iterator
from importlib import resources
from typing import Any

from mobwright import Cancellable, Cosmetic, Effect, Entity, Input
from scripts.promises.python import members, public_names
from scripts.reference.markdown import code, table
from scripts.reference.python_names import own_doc, signature

_GROUPS = {
    "Entities": Entity,
    "Events of `before_` hooks": Cancellable,
    "Inputs": Input,
    "Cosmetic effects": Cosmetic,
    "Other effects": Effect,
    "Enums": enum.Enum,
    "Other classes": object,
}
_NO_CLASS = "Functions, constants and aliases"


def sections() -> Iterator[str]:
    yield "Python names"
    yield (
        "All are imported from `mobwright`. A class also has the members of its base, in brackets."
        " A member that is not listed is the host's own, and may change."
    )
    names = public_names()
    for group in (*_GROUPS, _NO_CLASS):
        found = {name: it for name, it in names.items() if _group(it) == group}
        yield f"## {group}"
        if group == _NO_CLASS:
            yield table(("Name", "Meaning"), (_function(*it) for it in found.items()))
        else:
            yield table(("Class", "Members", "Meaning"), (_class(*it) for it in found.items()))


def _group(thing: object) -> str:
    if not inspect.isclass(thing):
        return _NO_CLASS
    return next(group for group, base in _GROUPS.items() if issubclass(thing, base))


def _class(name: str, cls: type) -> tuple[str, str, str]:
    base = next((it for it in cls.__mro__[1:] if it.__name__ in public_names()), None)
    inherited = dict(members(base)) if base else {}
    own = [
        f"{member}()" if inspect.isroutine(it) else member
        for member, it in members(cls)
        if member not in inherited
    ]
    listed = " ".join(map(code, (*getattr(cls, "__members__", ()), *own)))
    return code(f"{name}({base.__name__})" if base else name), listed, own_doc(cls)


def _function(name: str, thing: Any) -> tuple[str, str]:
    if inspect.isbuiltin(thing):
        return code(signature(name, thing)), _native_docs()[name]
    if inspect.isroutine(thing):
        return code(signature(name, thing)), thing.__doc__ or ""
    return code(name), ""


def _native_docs() -> dict[str, str]:
    stubs = ast.parse((resources.files("mobwright._core") / "_native.pyi").read_text("utf-8"))
    functions = (it for it in stubs.body if isinstance(it, ast.FunctionDef))
    return {it.name: ast.get_docstring(it) or "" for it in functions}
