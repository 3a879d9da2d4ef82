"""Replaces each `-- @include` line of a Lua power with the fragment that it names."""

import functools
import posixpath
import re
from collections.abc import Iterator, Mapping

import attrs

from mobwright.content.report import SKIPPED, Report, UnusableError, shown
from mobwright.content.sources import Source
from mobwright.model.definitions.powers import Span
from mobwright.model.limits import MAX_FILE_BYTES, MAX_NESTING

EXTENSION = ".inc"
BUNDLED_FOLDER = "lua_powers"

_INCLUDE = re.compile(r"\s*--\s*@include\s+(\S.*?)\s*")
_PACKAGE_POWERS = re.compile(r"content_packages/[^/]+/powers")


@attrs.frozen
class _Stretch:
    """A file's lines up to and with its next directive, or to its end."""

    text: str
    lines: int
    last_line: int
    include: str | None


def expand(
    source: Source, fragments: Mapping[str, Source], report: Report
) -> tuple[str, tuple[Span, ...]] | None:
    """The whole text and where each stretch of it came from; None, with an error, if it has none.

    A path is relative to the file that names it. One that is not there is looked for among the
    bundled powers' fragments, so that a copy of such a power runs. Each is included once.
    """
    taken: list[_Stretch] = []
    spans: list[Span] = []
    included: set[str] = set()
    lines = 0

    def take(part: Source, depth: int) -> None:
        nonlocal lines
        for stretch in _stretches(part.text):
            taken.append(stretch)
            lines, number = lines + stretch.lines, stretch.last_line
            if stretch.include is None:
                continue
            try:
                fragment = _find(stretch.include, part, fragments, report)
                if fragment.file not in included:
                    included.add(fragment.file)
                    _check_size(sum(len(fragments[file].text) for file in included), depth)
                    spans.append(Span(lines + 1, fragment.file, 1))
                    take(fragment, depth + 1)
                    spans.append(Span(lines + 1, part.file, number + 1))
            except UnusableError as error:
                inside = "" if depth == 0 else f"{part.file}:{number}: "
                raise UnusableError(error.code, f"{inside}{error}", line=number) from None

    try:
        take(source, 0)
    except UnusableError as error:
        report.error(error.code, error.line, f"{SKIPPED}{error}")
        return None
    return "\n".join(stretch.text for stretch in taken), tuple(spans)


@functools.lru_cache(maxsize=32)
def _stretches(text: str) -> tuple[_Stretch, ...]:
    """Cached, since dozens of powers may include one library."""
    lines, start, stretches = re.split(r"\r\n|\r|\n", text), 0, []
    for number, line in enumerate(lines, 1):
        directive = _INCLUDE.fullmatch(line) if "@include" in line else None
        if directive or number == len(lines):
            include = directive[1] if directive else None
            whole = "\n".join(lines[start:number])
            stretches.append(_Stretch(whole, number - start, number, include))
            start = number
    return tuple(stretches)


def _folders_in_reach(own: str, fragments: Mapping[str, Source]) -> Iterator[str]:
    yield own
    yield BUNDLED_FOLDER
    yield from sorted({found[0] for file in fragments if (found := _PACKAGE_POWERS.match(file))})


def _find(written: str, within: Source, fragments: Mapping[str, Source], report: Report) -> Source:
    path, folder = written.replace("\\", "/"), posixpath.dirname(within.file)
    for base in _folders_in_reach(folder, fragments):
        if fragment := fragments.get(posixpath.normpath(posixpath.join(base, path))):
            if fragment.fault:
                raise UnusableError(
                    fragment.fault.code, f"{fragment.file}: {fragment.fault.message}"
                )
            return fragment
    own = (file for file in fragments if file.partition("/")[0] == within.file.partition("/")[0])
    hint = report.suggestion(path, frozenset(posixpath.relpath(file, folder) for file in own))
    hint = hint or f"; a fragment is a {EXTENSION} file inside powers/"
    raise UnusableError("unknown-reference", f"there is no {shown(written)} to include{hint}")


def _check_size(characters: int, depth: int) -> None:
    if depth >= MAX_NESTING:
        raise UnusableError("limit", f"past the limit of {MAX_NESTING} includes within includes")
    if characters > MAX_FILE_BYTES:
        megabytes = MAX_FILE_BYTES // 2**20
        raise UnusableError(
            "limit", f"its includes are past the limit of {megabytes} MB for a file"
        )
