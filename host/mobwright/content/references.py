"""Finds the definition that a name in another file means."""

import unicodedata
from collections.abc import Iterable

from mobwright.content.report import Report, did_you_mean, shown
from mobwright.model.text import printable

_YAML_EXTENSIONS = (".yml", ".yaml")


def _stem(name: str) -> str:
    stem, dot, extension = name.rpartition(".")
    return stem if dot + extension.lower() in (*_YAML_EXTENSIONS, ".lua") else name


def _folded(name: str) -> str:
    # macOS stores the accents in file names decomposed.
    return unicodedata.normalize("NFC", _stem(printable(name.strip())).strip()).casefold()


class Index:
    """The ids of the enabled definitions of one kind. `unusable` names the other files."""

    def __init__(self, noun: str, ids: Iterable[str], unusable: Iterable[str] = ()) -> None:
        self._noun = noun
        self._ids = frozenset(ids)
        self._by_folded: dict[str, list[str]] = {}
        for id_ in sorted(self._ids):
            self._by_folded.setdefault(_folded(id_), []).append(id_)
        self._stems = frozenset(self._by_folded)
        self._unusable = frozenset(map(_folded, unusable))

    def find(self, written: str) -> str | None:
        """The one id that `written` plainly means."""
        if exact := self._exact(written) or self._exact(written.strip() + ".yml"):
            return exact
        matches = self._by_folded.get(_folded(written), ())
        return matches[0] if len(matches) == 1 else None

    def resolve(self, written: str, line: int, report: Report) -> str | None:
        """As `find`, with a warning when there is none or when EliteMobs would not find it."""
        if exact := self._exact(written):
            return exact
        if found := self.find(written):
            message = f"EliteMobs skips the {self._noun} {shown(written)}"
            report.differs(line, f"{message}; write {self._spelling(found, written)!r}")
        elif self.is_unusable(written):
            message = f"the {self._noun} {shown(written)} is disabled or did not load"
            report.warn("unknown-reference", line, f"{message}, so the entry is skipped")
        else:
            message = f"there is no {self._noun} {shown(written)}, so the entry is skipped"
            report.warn("unknown-reference", line, message + self.suggestion(written, report))
        return found

    def is_unusable(self, written: str) -> bool:
        return _folded(written) in self._unusable

    def suggestion(self, written: str, report: Report) -> str:
        stem = report.nearest(_folded(written), self._stems)
        return did_you_mean(stem and self._spelling(self._by_folded[stem][0], written))

    def _exact(self, written: str) -> str | None:
        """The id that EliteMobs itself finds."""
        return written if written in self._ids else None

    def _spelling(self, id_: str, written: str) -> str:
        return id_


class ItemIndex(Index):
    """An item may be named without `.yml`."""

    def _exact(self, written: str) -> str | None:
        return super()._exact(written) or super()._exact(written + ".yml")


class PowerIndex(Index):
    """`x.yml` finds `x.lua` first, so that old content reaches the Lua powers."""

    def _exact(self, written: str) -> str | None:
        if written.endswith(_YAML_EXTENSIONS) and (lua := _stem(written) + ".lua") in self._ids:
            return lua
        return super()._exact(written)

    def _spelling(self, id_: str, written: str) -> str:
        return id_ if written.strip().lower().endswith(".lua") else _stem(id_) + ".yml"
