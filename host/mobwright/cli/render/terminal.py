"""Printing. Text from a file or a script is never read as Rich's markup."""

import contextlib
import json
from collections.abc import Iterable, Iterator
from typing import Any, NoReturn

import attrs
import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from mobwright.hosting.faults import sentence_for
from mobwright.model.config.diagnostics import Diagnostic, Severity
from mobwright.model.protocol.effects import Effect, PluginFault
from mobwright.model.text import printable, spans

CONTENT_ERRORS = 1
WRONG_USAGE = 2

_SEVERITY_STYLES = {Severity.ERROR: "bold red", Severity.WARNING: "yellow", Severity.NOTE: "cyan"}

Piece = str | tuple[str, str]
"""Text, or text and its style."""


def line(*pieces: Piece) -> Text:
    styled = ((piece, "") if isinstance(piece, str) else piece for piece in pieces)
    return Text.assemble(*((printable(text), style) for text, style in styled))


def coloured(text: str) -> list[Piece]:
    """White is left to the terminal, whose background may be white."""
    return [
        (span.text, " ".join(filter(None, (color, "bold" if "bold" in span.marks else None))))
        for span in spans(text)
        for color in [None if span.color == "#ffffff" else span.color]
    ]


def console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, soft_wrap=True, highlight=False, markup=False, emoji=False)


def say(*pieces: Piece, stderr: bool = False) -> None:
    console(stderr=stderr).print(line(*pieces))


def print_table(table: Table) -> None:
    say()
    console().print(table, soft_wrap=False)


def print_json(value: object) -> None:
    print(json.dumps(value, allow_nan=False, default=_plain))


def _plain(value: Any) -> object:
    return attrs.asdict(value, recurse=False) if attrs.has(type(value)) else dict(value)


def remark(message: str) -> None:
    say(("note: ", "cyan"), message, stderr=True)


def warn(message: str) -> None:
    say(("warning: ", "yellow"), message, stderr=True)


def complain(message: str) -> None:
    say(("error: ", "bold red"), message, stderr=True)


def fail(message: str, status: int = WRONG_USAGE) -> NoReturn:
    complain(message)
    raise typer.Exit(status)


@contextlib.contextmanager
def failing_on(*errors: type[Exception], status: int = WRONG_USAGE) -> Iterator[None]:
    """Ends the command with the message of any of these errors."""
    try:
        yield
    except errors as error:
        fail(str(error), status)


def warn_of(diagnostics: Iterable[Diagnostic]) -> None:
    """Prints all but the notes to standard error."""
    for diagnostic in diagnostics:
        if diagnostic.severity is not Severity.NOTE:
            console(stderr=True).print(diagnostic_line(diagnostic))


def diagnostic_line(diagnostic: Diagnostic) -> Text:
    severity = f"{diagnostic.severity}: ", _SEVERITY_STYLES[diagnostic.severity]
    return line((f"{diagnostic.file}:{diagnostic.line}: ", "bold"), severity, diagnostic.message)


def figure(amount: float) -> str:
    """At most two decimals, and powers of ten from a billion up."""
    return f"{amount:,.2f}".rstrip("0").rstrip(".") if abs(amount) < 1e9 else f"{amount:.3g}"


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def faults_among(effects: list[Effect]) -> list[PluginFault]:
    return [effect for effect in effects if isinstance(effect, PluginFault)]


def warn_of_broken_plugins(first_effects: list[Effect]) -> None:
    """The command goes on with the other plugins."""
    for fault in faults_among(first_effects):
        warn(sentence_for(fault))


def fail_on_fault(effects: list[Effect]) -> None:
    """A fault while figures are being worked out would make them wrong."""
    for fault in faults_among(effects):
        fail(sentence_for(fault), CONTENT_ERRORS)
