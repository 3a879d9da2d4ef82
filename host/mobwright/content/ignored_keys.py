"""Says why a key of a settings file is ignored: it is not read, it is retired, or it is a typo."""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from mobwright.content.other_settings import RELEASE, OtherKeys, Retired, Unread, pattern_for
from mobwright.content.report import (
    RETIRED_KEY,
    UNREAD_KEY,
    Report,
    UnusableError,
    did_you_mean,
    label_of,
    shown,
)
from mobwright.content.values import Value, boolean, entries, number, word
from mobwright.model.config.diagnostics import Severity, slip_for
from mobwright.model.config.yaml_nodes import Entry, MapNode, Node, Scalar
from mobwright.model.text import printable

_REVISION = re.compile(r"(.*?)(?:V([0-9]{1,3}))?", re.IGNORECASE | re.DOTALL)
_IGNORED = f"ignored here and by {RELEASE}"


class IgnoredKeys:
    """Of one file. `read` are the paths that Mobwright reads; `name` picks a folder's defaults."""

    def __init__(
        self,
        others: OtherKeys,
        read: Collection[str],
        root: MapNode,
        report: Report,
        name: str = "",
    ) -> None:
        self._others, self._read, self._report, self._name = others, read, report, name
        self._root = root
        successors = (key for it in others.retired.values() for key in it.successors)
        self._known: dict[str, dict[str, str]] = {}
        """The path of each key and section that is not a pattern, by its section and its name."""
        for path in (*read, *others.unread, *others.retired, *others.current, *successors):
            parts = path.split(".")
            for depth, part in enumerate(parts):
                if "*" not in part:
                    section = self._known.setdefault(".".join(parts[:depth]).casefold(), {})
                    section[part] = ".".join(parts[: depth + 1])

    def report_listed(self, ignored: Iterable[Entry]) -> list[Entry]:
        """Reports the changed keys that are not read, and the retired ones. Returns the others."""
        retired: dict[str, list[Entry]] = {}
        unlisted = []
        pending = list(ignored)[::-1]
        while pending:
            entry = pending.pop()
            path, node = entry.key, entry.value
            if pattern := self._others.retired_as(path):
                retired.setdefault(pattern, []).append(entry)
            elif isinstance(node, MapNode) and path.casefold() in self._sections():
                pending += (
                    Entry(it.line, f"{path}.{it.key}", it.value) for it in node.entries[::-1]
                )
            elif pattern := pattern_for(path, self._others.unread):
                self._report_unread(entry, self._others.unread[pattern])
            elif not self._others.is_current(path):
                unlisted.append(entry)
        for pattern, family in retired.items():
            self._report_retired(family, self._others.retired[pattern])
        return unlisted

    def report_slips(self, unlisted: Iterable[Entry]) -> None:
        """Reports only likely typos, since EliteMobs' files hold hundreds of unlisted texts."""
        for entry in unlisted:
            section, _, name = entry.key.rpartition(".")
            known = self._known.get(section.casefold(), {})
            if self._report_revision(entry, name, known):
                continue
            near = slip_for(name, known)
            if near is None or known[near] == entry.key:
                continue
            meant, message = known[near], f"unknown key {shown(entry.key)} is ignored"
            if meant in self._read:
                self._report.about(meant).warn(
                    "unknown-key", entry.line, message + did_you_mean(meant)
                )
            elif meant in self._others.retired:
                self._report.warn(
                    RETIRED_KEY, entry.line, f"{message}, as is the retired {meant!r}"
                )
            else:
                advice = f"{did_you_mean(meant)} Only EliteMobs reads that"
                self._report.warn("unknown-key", entry.line, message + advice)

    def _sections(self) -> set[str]:
        return {
            path[:end].casefold()
            for path in self._others.unread
            for end, letter in enumerate(path)
            if letter == "."
        }

    def _report_revision(self, entry: Entry, name: str, known: Iterable[str]) -> bool:
        """EliteMobs raises the `V2` at the end of a key when it wants old values to be dropped."""
        stem, revision = _revision_of(name)
        rivals = [number for other, number in map(_revision_of, known) if other == stem]
        if not rivals or revision in rivals:
            return False
        if revision < max(rivals):
            message = f"{shown(entry.key)} is retired, and {_IGNORED}; its unit or default differed"
            self._report.warn(RETIRED_KEY, entry.line, message)
        else:
            message = f"unknown key {shown(entry.key)} is {_IGNORED}; a later release may read it"
            self._report.warn(UNREAD_KEY, entry.line, message)
        return True

    def _report_unread(self, entry: Entry, key: Unread) -> None:
        default = key.default_for(self._name or entry.key.rpartition(".")[2])
        if _says(entry.value, default):
            return
        label = label_of(printable(entry.key), entry.value)
        if key.inert:
            message = f"{label} has no effect here, and {RELEASE} itself ignores the key"
        else:
            stock = "" if isinstance(default, list) else f" (default: {json.dumps(default)})"
            message = f"{label} is not read by Mobwright; in {RELEASE} it sets {key.sets}{stock}"
        self._report.warn(UNREAD_KEY, entry.line, message)

    def _report_retired(self, family: list[Entry], key: Retired) -> None:
        """A warning only if an operator's choice is known to be lost: old folders have dozens."""
        written = dict(_leaves("", self._root))
        successors = key.successors
        if key.beside and f".{key.beside.casefold()}" not in written:
            successors = ()

        def is_lost(path: str, node: Node) -> bool:
            if key.default is None or _says(node, key.default):
                return False
            # A successor that has been set holds the operator's newer choice.
            newer = [written.get(f".{it.casefold()}{path}") for it in successors]
            return not newer or any(it is None or _says(it, key.default) for it in newer)

        lost = [it for it in family if any(is_lost(*leaf) for leaf in _leaves("", it.value))]
        first, names = (lost or family)[0], " and ".join(map(repr, successors))
        if not successors:
            advice = key.why
        elif lost:
            advice = f"move its value to {names}"
        elif key.default is None:
            advice = f"its value may be moved to {names}"
        else:
            advice = f"it gave way to {names}, and nothing needs moving"
        if successors and not any(it in self._read for it in successors):
            advice += " (for EliteMobs alone)"
        like_it = f" (with {len(family) - 1:,} more like it)" if family[1:] else ""
        message = f"{shown(first.key)}{like_it} is retired, and {_IGNORED}"
        severity = Severity.WARNING if lost else Severity.NOTE
        self._report.add(
            severity, RETIRED_KEY, first.line, "; ".join(filter(None, (message, advice)))
        )


def _revision_of(name: str) -> tuple[str, int]:
    parts = _REVISION.fullmatch(name)
    assert parts
    return parts[1].casefold(), int(parts[2] or 1)


def _leaves(path: str, node: Node) -> Iterator[tuple[str, Node]]:
    """Each value below `node` that is no section, by its path in lower case."""
    if isinstance(node, MapNode):
        for entry in node.entries:
            yield from _leaves(f"{path}.{entry.key.casefold()}", entry.value)
    else:
        yield path, node


def _says(node: Node, default: Any) -> bool:
    """Whether the node means the default. A key with no value counts as absent."""
    if isinstance(node, Scalar) and node.value is None:
        return True
    value = Value(node, "", Report(""))
    try:
        if isinstance(default, list):
            return {word(it).upper() for it in entries(value)} == set(default)
        return bool((boolean if isinstance(default, bool) else number)(value) == default)
    except UnusableError:
        return False
