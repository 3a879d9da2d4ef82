import inspect
from collections.abc import Iterator
from typing import Any

import typer

from mobwright.cli import app
from scripts.reference.markdown import code, table


def commands(name: str = "mobwright", command: Any = None) -> Iterator[tuple[str, Any]]:
    """Each by its whole name, as `mobwright import mcmmo`."""
    command = command or typer.main.get_command(app)
    yield name, command
    for word, below in getattr(command, "commands", {}).items():
        yield from commands(f"{name} {word}", below)


def parameters(command: Any) -> list[Any]:
    return [it for it in command.params if not it.hidden]


def is_option(parameter: Any) -> bool:
    return parameter.opts[0].startswith("-")


def sections() -> Iterator[str]:
    yield "The command line"
    yield "[Commands](../commands.md) has the exit statuses and the JSON."
    for name, command in commands():
        yield f"## {name}"
        yield inspect.cleandoc(command.help or "")
        if rows := [_row(command, it) for it in parameters(command)]:
            yield table(("Argument", "Meaning"), rows)


def usage(command: Any, parameter: Any) -> str:
    if not is_option(parameter):
        return parameter.metavar or parameter.name.upper()
    return parameter.get_help_record(typer.Context(command))[0]


def _row(command: Any, parameter: Any) -> tuple[str, str]:
    return code(usage(command, parameter)), parameter.get_help_record(typer.Context(command))[1]
