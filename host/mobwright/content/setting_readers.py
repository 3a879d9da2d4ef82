"""The readers of a settings class's fields, which follow from their types and defaults."""

import math
import typing
from collections.abc import Iterator, Mapping
from types import NoneType
from typing import Annotated, Any

import attrs

from mobwright.content.keys import Key, Schema, camel_case
from mobwright.content.report import UnusableError
from mobwright.content.values import (
    Reader,
    Value,
    each,
    mapping,
    optional,
    reader_for,
    within,
    word,
)
from mobwright.model.config.settings import Between, Parsed
from mobwright.model.config.yaml_nodes import Entry, MapNode, Scalar


def key_of(field: "attrs.Attribute[Any]") -> str:
    return field.metadata.get("key") or camel_case(field.name)


def fields_of(cls: type) -> "tuple[attrs.Attribute[Any], ...]":
    return tuple(attrs.fields(attrs.resolve_types(cls, include_extras=True)))


def schema_of(defaults: object) -> Schema:
    return Schema(_keys(defaults, "", ""))


def with_values(defaults: Any, values: Mapping[str, Any], prefix: str = "") -> Any:
    changes = {}
    for field in fields_of(type(defaults)):
        name, default = prefix + field.name, getattr(defaults, field.name)
        if _is_section(field.type):
            changes[str(field.alias)] = with_values(default, values, name + ".")
        elif name in values:
            changes[str(field.alias)] = values[name]
    return attrs.evolve(defaults, **changes)


def read_key(annotation: Any, written: Value, known: Mapping[Any, Any]) -> Any:
    """A table's key. One that the defaults have may be written in any letter case."""
    key = word(written) if annotation is str else _reader(annotation, None)(written)
    if key in known:
        return key
    return next((name for name in known if str(name).casefold() == str(key).casefold()), key)


def _is_section(annotation: Any) -> bool:
    return isinstance(annotation, type) and attrs.has(annotation)


def _keys(defaults: Any, path_prefix: str, field_prefix: str) -> Iterator[Key]:
    for field in fields_of(type(defaults)):
        path, default = path_prefix + key_of(field), getattr(defaults, field.name)
        if _is_section(field.type):
            yield from _keys(default, f"{path}.", f"{field_prefix}{field.name}.")
            continue
        read = _reader(field.type, default)
        if field.type in (int, float) and "minimum" in field.metadata:
            read = within(read, field.metadata["minimum"], field.metadata["maximum"], "bad-value")
        read = _unlimited(read) if default == math.inf else read
        yield Key(path, field_prefix + field.name, read, typing.get_origin(field.type) is Mapping)


def _reader(annotation: Any, default: Any) -> Reader[Any]:
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is Annotated:
        match arguments[-1]:
            case Parsed() as parsed:
                return lambda value: _parse(parsed, value)
            case Between(minimum, maximum):
                return within(reader_for(arguments[0]), minimum, maximum, "bad-value")
    if arguments[1:] == (NoneType,):
        return optional(_reader(arguments[0], default))
    if origin is Mapping:
        return lambda value: _read_table(value, arguments[0], arguments[1], default or {})
    if origin is tuple and arguments[1:] == (...,):
        return each(_reader(arguments[0], None))
    if _is_section(annotation):
        return lambda value: _read_section(value, default or annotation())
    return reader_for(annotation)


def _parse(parsed: Parsed, value: Value) -> object:
    try:
        return parsed.parse(word(value))
    except ValueError as error:
        raise value.unusable(str(error)) from None


def _read_section(value: Value, defaults: object) -> object:
    schema = schema_of(defaults)
    draft = schema.read(mapping(value), value.report)
    schema.report_unknown(draft, value.report)
    return with_values(defaults, draft.values)


def _read_table(value: Value, keys: Any, entries: Any, defaults: Mapping[Any, Any]) -> object:
    table = dict(defaults)
    for written in mapping(value).entries:
        entry = _unfolded(written, table)
        held = Value(entry.value, f"{value.key}.{entry.key}", value.report)
        try:
            key = read_key(keys, value.child(Scalar(entry.line, entry.key, entry.key)), table)
            if not held.is_blank:
                table[key] = _reader(entries, table.get(key))(held)
        except UnusableError as error:
            held.give_up(error, "the entry is skipped", error.severity)
    return table


def _unfolded(entry: Entry, table: Mapping[Any, Any]) -> Entry:
    """`a.b: 1` as `a: {b: 1}`, if the table has a section or a table `a`."""
    name, dot, rest = entry.key.partition(".")
    held = table.get(name)
    if dot and (isinstance(held, Mapping) or attrs.has(type(held))):
        return Entry(entry.line, name, MapNode(entry.line, (Entry(entry.line, rest, entry.value),)))
    return entry


def _unlimited(read: Reader[Any]) -> Reader[Any]:
    def read_or_unlimited(value: Value) -> Any:
        is_infinity = isinstance(value.node, Scalar) and value.node.text.lower() == ".inf"
        return math.inf if is_infinity else read(value)

    return read_or_unlimited
