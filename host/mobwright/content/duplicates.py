"""Chooses among files of one name. Subfolders only organise, so a name must be unique."""

from collections.abc import Iterable

from mobwright.content.other_settings import RELEASE
from mobwright.content.report import Report
from mobwright.content.sources import OLD_PACKAGES_FOLDER, Kind, Source
from mobwright.model.config.diagnostics import Diagnostic
from mobwright.model.config.yaml_nodes import ListNode, MapNode, Node


def identity(kind: Kind, name: str) -> str:
    """Two files with the same identity count as one name."""
    return name.casefold() if kind is Kind.BOSS else name


def first_of_each_name(
    kind: Kind, sources: Iterable[Source], diagnostics: list[Diagnostic]
) -> list[Source]:
    kept: dict[str, Source] = {}
    for source in sorted(sources, key=lambda source: (source.file.lower(), source.file)):
        name = source.file if kind is Kind.SETTINGS else source.name
        first = kept.setdefault(identity(kind, name), source)
        if first is source:
            continue
        report = Report(source.file, diagnostics)
        message = f"'{source.file}' is skipped: '{first.file}' has the same name"
        if _in_old_folder(source) and not _in_old_folder(first):
            report.note("duplicate-file", 1, f"{message}, and is in the current folder")
        elif _adds_nothing(source, first):
            report.note("duplicate-file", 1, f"{message}, and says the same")
        else:
            advice = f"{RELEASE} may load either, so rename or remove one"
            report.warn("duplicate-file", 1, f"{message}, but differs; {advice}")
    return list(kept.values())


def _in_old_folder(source: Source) -> bool:
    return source.file.startswith(OLD_PACKAGES_FOLDER)


def _adds_nothing(skipped: Source, kept: Source) -> bool:
    if skipped.fault or kept.fault:
        return False
    if skipped.text.splitlines() == kept.text.splitlines():
        return True
    extra, base = (source.parsed(Report(source.file)) for source in (skipped, kept))
    if extra is None or base is None:
        return False
    values = {entry.key: _plain(entry.value) for entry in base.entries}
    return all(values.get(entry.key) == _plain(entry.value) for entry in extra.entries)


def _plain(node: Node) -> object:
    if isinstance(node, MapNode):
        return {entry.key: _plain(entry.value) for entry in node.entries}
    return [_plain(item) for item in node.items] if isinstance(node, ListNode) else node.value
