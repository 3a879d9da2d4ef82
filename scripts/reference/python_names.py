"""Annotations and signatures as their author would write them, in any version of Python."""

import enum
import inspect
import types
import typing
from collections.abc import Callable
from typing import Annotated, Any

import attrs

_PREFIXES = {inspect.Parameter.VAR_POSITIONAL: "*", inspect.Parameter.VAR_KEYWORD: "**"}


def annotation(hint: Any) -> str:
    origin, parts = typing.get_origin(hint), typing.get_args(hint)
    if origin is Annotated:
        return annotation(parts[0])
    if origin in (types.UnionType, typing.Union):
        return " | ".join(map(annotation, parts))
    if origin:
        return f"{annotation(origin)}[{', '.join(map(annotation, parts))}]"
    if isinstance(hint, list):
        return f"[{', '.join(map(annotation, hint))}]"
    if isinstance(hint, typing.ForwardRef):
        return hint.__forward_arg__
    if hint is ...:
        return "..."
    return "None" if hint is types.NoneType else getattr(hint, "__name__", str(hint))


def parameters(function: Callable[..., object]) -> list[str]:
    """Without `self`. A `*` stands before those that are given by name."""
    written: list[str] = []
    for it in inspect.signature(function).parameters.values():
        if it.kind is it.KEYWORD_ONLY and not any(each.startswith("*") for each in written):
            written.append("*")
        if it.name != "self":
            hint = "" if it.annotation is it.empty else f": {annotation(it.annotation)}"
            default = "" if it.default is it.empty else f" = {_default(it.default)}"
            written.append(f"{_PREFIXES.get(it.kind, '')}{it.name}{hint}{default}")
    return written


def result(function: Callable[..., object]) -> str:
    hint = inspect.signature(function).return_annotation
    return "" if hint is inspect.Signature.empty else annotation(hint)


def signature(name: str, function: Callable[..., object]) -> str:
    returned = result(function)
    arrow = "" if returned in ("", "None") else f" -> {returned}"
    return f"{name}({', '.join(parameters(function))}){arrow}"


def own_doc(thing: object) -> str:
    """`inspect.getdoc` would give a class that has none its base's, such as that of `Protocol`."""
    return inspect.cleandoc(thing.__doc__ or "")


def _default(value: object) -> str:
    if isinstance(value, enum.Enum) and value is not attrs.NOTHING:
        return f"{type(value).__name__}.{value.name}"
    is_plain = value in (None, (), frozenset()) or isinstance(value, int | float | str)
    return repr(value) if is_plain else "..."
