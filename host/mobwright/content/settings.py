"""Fills settings classes from the settings files and folders of the data folder."""

import functools
import typing
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar, cast

import attrs

from mobwright.content.ignored_keys import IgnoredKeys
from mobwright.content.keys import Draft, Schema
from mobwright.content.other_settings import OtherKeys, other_keys_of
from mobwright.content.report import SKIPPED, UNREAD_KEY, Report, UnusableError
from mobwright.content.setting_readers import fields_of, read_key, schema_of, with_values
from mobwright.content.sources import Source
from mobwright.content.values import Value
from mobwright.model.config.diagnostics import Diagnostic, Severity
from mobwright.model.config.settings import OWN_SETTINGS_FILE
from mobwright.model.config.yaml_nodes import Entry, ListNode, MapNode, Node, Scalar

T = TypeVar("T")


def filled(cls: type[T], source: Source | None) -> T:
    values = _values(cast(type, cls), source) if source else None
    return with_values(cls(), values) if values else cls()


def filled_from_folder(cls: type[T], sources: tuple[Source, ...]) -> T:
    return with_values(cls(), _folder(cast(type, cls), sources)[0]) if sources else cls()


def folder_problems(cls: type, sources: tuple[Source, ...]) -> list[Diagnostic]:
    return list(_folder(cls, sources)[1])


def line_of(source: Source, keys: Sequence[str]) -> int:
    """The line of the last of these nested keys that the file has. One may be a list's entry."""
    node: Node | None = _parsed(source)[0]
    line = 1
    for key in keys:
        entry = next((it for it in _named(node) if it.key.casefold() == key.casefold()), None)
        node, line = (entry.value, entry.line) if entry else (None, line)
    return line


def _named(node: Node | None) -> Sequence[Entry]:
    if isinstance(node, ListNode):
        return [Entry(it.line, it.text, it) for it in node.items if isinstance(it, Scalar)]
    return node.entries if isinstance(node, MapNode) else ()


def problems(classes: Sequence[type], source: Source) -> list[Diagnostic]:
    """What is wrong in `source` for these classes, which all read it."""
    root, syntax = _parsed(source)
    is_shared = other_keys_of(source.file) is not None
    report = Report(source.file, list(syntax), shared_with_elitemobs=is_shared)
    if root is None:
        return report.diagnostics
    for cls in classes:
        _read(_schema(cls), root, report)
    # Two classes may use one field name for different keys.
    together = Schema(
        attrs.evolve(key, field=path) for cls in classes for path, key in _schema(cls).keys.items()
    )
    draft = _read(together, root, Report(source.file))
    if source.name.lower() == OWN_SETTINGS_FILE:
        together.report_unknown(draft, report)
    else:
        _report_ignored(together, draft.unknown, root, report)
    return list(dict.fromkeys(report.diagnostics))


def problems_unread(source: Source) -> list[Diagnostic]:
    """The keys that an operator has changed in a file that no class reads."""
    others, report = other_keys_of(source.file), Report(source.file)
    if others is None or not (others.unread or others.retired):
        return []
    root, syntax = _parsed(source)
    if root is None:
        cause = syntax[-1].message.removeprefix(SKIPPED)
        report.warn(UNREAD_KEY, syntax[-1].line, f"its keys cannot be checked: {cause}")
    else:
        _report_ignored(Schema(()), root.entries, root, report)
    return report.diagnostics


def _read(schema: Schema, root: MapNode, report: Report) -> Draft:
    """Sets retired keys aside: many differ from a current key only by spaces, and would match."""
    others = other_keys_of(report.file) or OtherKeys()
    kept, retired = list[Entry](), list[Entry]()
    for entry in root.entries:
        is_retired = entry.key not in schema.paths and others.retired_as(entry.key)
        (retired if is_retired else kept).append(entry)
    draft = schema.read(MapNode(root.line, tuple(kept)), report)
    draft.unknown.extend(retired)
    return draft


def _report_ignored(
    schema: Schema, ignored: Sequence[Entry], root: MapNode, report: Report, name: str = ""
) -> None:
    keys = IgnoredKeys(other_keys_of(report.file) or OtherKeys(), schema.paths, root, report, name)
    keys.report_slips(keys.report_listed(ignored))


@functools.lru_cache(maxsize=64)
def _parsed(source: Source) -> tuple[MapNode | None, tuple[Diagnostic, ...]]:
    report = Report(source.file)
    return source.parsed(report), tuple(report.diagnostics)


@functools.lru_cache(maxsize=256)
def _values(cls: type, source: Source) -> Mapping[str, Any]:
    root, _ = _parsed(source)
    return _read(_schema(cls), root, Report(source.file)).values if root else {}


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
    serving = {named[source]: source for source in by_preference}
    for source, key in named.items():
        if serving[key] is not source:
            message = f"'{source.file}' is skipped: '{serving[key].file}' takes its place"
            Report(source.file, diagnostics).note("duplicate-file", 1, message)
    for key, source in serving.items():
        root, syntax = _parsed(source)
        diagnostics += syntax
        if root:
            defaults, report = table.get(key) or entries(), Report(source.file, diagnostics)
            schema = schema_of(defaults)
            draft = _read(schema, root, report)
            _report_ignored(schema, draft.unknown, root, report, str(key))
            table[key] = with_values(defaults, draft.values)
    return {field.name: table}, diagnostics
