"""Fills settings classes from the settings files and folders of the data folder."""

import difflib
import functools
import typing
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar, cast

import attrs

from mobwright.content.keys import Draft, Schema
from mobwright.content.report import Report, UnusableError, did_you_mean, shown
from mobwright.content.setting_readers import fields_of, read_key, schema_of, with_values
from mobwright.content.sources import Source
from mobwright.content.values import Value
from mobwright.model.diagnostics import Diagnostic, Severity
from mobwright.model.nodes import MapNode, Node, Scalar
from mobwright.model.settings import OWN_SETTINGS_FILE

T = TypeVar("T")

# A swap of two letters, or a wrong one, leaves two unmatched; `minimumX` and `maximumX` leave four.
_SLIP_LETTERS = 3
_SLIP_RATIO = 0.8


def filled(cls: type[T], source: Source | None) -> T:
    values = _values(cast(type, cls), source) if source else None
    return with_values(cls(), values) if values else cls()


def filled_from_folder(cls: type[T], sources: tuple[Source, ...]) -> T:
    return with_values(cls(), _folder(cast(type, cls), sources)[0]) if sources else cls()


def folder_problems(cls: type, sources: tuple[Source, ...]) -> list[Diagnostic]:
    return list(_folder(cls, sources)[1])


def line_of(source: Source, keys: Sequence[str]) -> int:
    """The line of the last of these nested keys that the file has."""
    node: Node | None = _parsed(source)[0]
    line = 1
    for key in keys:
        entries = node.entries if isinstance(node, MapNode) else ()
        entry = next((it for it in entries if it.key.casefold() == key.casefold()), None)
        node, line = (entry.value, entry.line) if entry else (None, line)
    return line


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
    return list(dict.fromkeys(report.diagnostics))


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


@functools.lru_cache(maxsize=256)
def _schema(cls: type) -> Schema:
    return schema_of(cls())


@functools.lru_cache(maxsize=64)
def _folder(cls: type, sources: tuple[Source, ...]) -> tuple[Mapping[str, Any], list[Diagnostic]]:
    (field,) = fields_of(cls)
    keys, entries = typing.get_args(field.type)
    table, diagnostics = dict(getattr(cls(), field.name)), list[Diagnostic]()
    named: dict[Source, Any] = {}
    for source in sources:
        stem, report = source.name.rpartition(".")[0], Report(source.file, diagnostics)
        name = Value(Scalar(1, stem, stem), "the file's name", report)
        try:
            named[source] = read_key(keys, name, table)
        except UnusableError as error:
            name.give_up(error, "the file is skipped", Severity.WARNING)
    # A file with an old name serves only when the one with the current name is absent.
    by_preference = sorted(named, key=lambda it: it.name.lower() == f"{named[it]}.yml".lower())
    for key, source in {named[source]: source for source in by_preference}.items():
        root, syntax = _parsed(source)
        diagnostics += syntax
        if root:
            defaults, report = table.get(key) or entries(), Report(source.file, diagnostics)
            schema = schema_of(defaults)
            draft = schema.read(root, report)
            _report_slips(schema, draft, report)
            table[key] = with_values(defaults, draft.values)
    return {field.name: table}, diagnostics
