"""Fills settings classes from the files at the top of the data folder."""

import difflib
import functools
import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar, cast

import attrs

from mobwright.content.keys import Draft, Key, Schema, camel_case
from mobwright.content.report import Report, did_you_mean, shown
from mobwright.content.sources import Source
from mobwright.content.values import Reader, Value, reader_for, within
from mobwright.model.diagnostics import Diagnostic
from mobwright.model.nodes import MapNode, Scalar
from mobwright.model.settings import OWN_SETTINGS_FILE

T = TypeVar("T")

# A swap of two letters, or a wrong one, leaves two unmatched; `minimumX` and `maximumX` leave four.
_SLIP_LETTERS = 3
_SLIP_RATIO = 0.8


def filled(cls: type[T], source: Source | None) -> T:
    values = _values(cast(type, cls), source) if source else None
    return _with_values(cls(), values, "") if values else cls()


def problems(classes: Sequence[type], source: Source) -> list[Diagnostic]:
    """What is wrong in `source` for these classes, which all read it."""
    root, syntax = _parsed(source)
    is_own = source.name.lower() == OWN_SETTINGS_FILE
    report = Report(source.file, list(syntax), shared_with_elitemobs=not is_own)
    if root is None:
        return report.diagnostics
    for cls in classes:
        _schema(cls).read(root, report)
    # Two classes may use one field name for different keys.
    together = Schema(
        attrs.evolve(key, field=path) for cls in classes for path, key in _schema(cls).keys.items()
    )
    draft = together.read(root, Report(source.file))
    if is_own:
        together.report_unknown(draft, report)
    else:
        _report_slips(together, draft, report)
    return report.diagnostics


def _report_slips(schema: Schema, draft: Draft, report: Report) -> None:
    """EliteMobs' files hold hundreds of keys that no class declares, so only a slip is reported."""
    given = [path + "." for path in draft.lines]
    lacking = frozenset(
        path for path in schema.paths if not any(key.startswith(path + ".") for key in given)
    )
    for entry in draft.unknown:
        near = _lacking_twin(entry.key, lacking)
        if near:
            message = f"unknown key {shown(entry.key)} is ignored{did_you_mean(near)}"
            report.warn("unknown-key", entry.line, message)


def _lacking_twin(written: str, lacking: frozenset[str]) -> str | None:
    section, _, name = written.casefold().replace("_", "").replace("-", "").rpartition(".")
    for path in sorted(lacking):
        its_section, _, its_name = path.casefold().replace("_", "").rpartition(".")
        if its_section == section and abs(len(name) - len(its_name)) <= _SLIP_LETTERS:
            ratio = difflib.SequenceMatcher(None, name, its_name).ratio()
            unmatched = round((1 - ratio) * (len(name) + len(its_name)))
            if ratio >= _SLIP_RATIO and unmatched <= _SLIP_LETTERS:
                return path
    return None


@functools.lru_cache(maxsize=64)
def _parsed(source: Source) -> tuple[MapNode | None, tuple[Diagnostic, ...]]:
    report = Report(source.file)
    return source.parsed(report), tuple(report.diagnostics)


@functools.lru_cache(maxsize=256)
def _values(cls: type, source: Source) -> Mapping[str, Any]:
    root, _ = _parsed(source)
    return _schema(cls).read(root, Report(source.file)).values if root else {}


def _with_values(defaults: Any, values: Mapping[str, Any], prefix: str) -> Any:
    changes = {}
    for field in attrs.fields(type(defaults)):
        name, default = prefix + field.name, getattr(defaults, field.name)
        if attrs.has(type(default)):
            changes[field.alias] = _with_values(default, values, name + ".")
        elif name in values:
            changes[field.alias] = values[name]
    return attrs.evolve(defaults, **changes)


@functools.lru_cache(maxsize=256)
def _schema(cls: type) -> Schema:
    return Schema(_keys(cls, "", ""))


def _keys(cls: type, path_prefix: str, field_prefix: str) -> Iterator[Key]:
    for field in attrs.fields(attrs.resolve_types(cls)):
        path = path_prefix + (field.metadata.get("key") or camel_case(field.name))
        if attrs.has(field.type):
            yield from _keys(field.type, f"{path}.", f"{field_prefix}{field.name}.")
        else:
            yield Key(path, field_prefix + field.name, _reader(field))


def _reader(field: "attrs.Attribute[Any]") -> Reader[Any]:
    read = reader_for(field.type)
    if field.type in (int, float) and "minimum" in field.metadata:
        read = within(read, field.metadata["minimum"], field.metadata["maximum"], "bad-value")
    if field.default != math.inf:
        return read

    def read_or_unlimited(value: Value) -> Any:
        is_infinity = isinstance(value.node, Scalar) and value.node.text.lower() == ".inf"
        return math.inf if is_infinity else read(value)

    return read_or_unlimited
