"""What an operator or a player types: flags, chat commands and settings."""

import re
from typing import Any

from scripts.promises import Promises
from scripts.reference import bundled, cli, settings


def command_line() -> Promises:
    for name, command in cli.commands():
        given = cli.parameters(command)
        words = [_written(it.name, it) for it in given if not cli.is_option(it)]
        options = [_written(flag, it) for it in given if cli.is_option(it) for flag in it.opts]
        yield name, [*words, "*", *options]
        for parameter in given:
            choices = re.search(r"<?(\w+(?:\|\w+)+)", cli.usage(command, parameter))
            for choice in choices[1].split("|") if choices else ():
                yield f"{name} {parameter.opts[0]} {choice}", ""


def chat_commands() -> Promises:
    for leaf in bundled.engine().commands.leaves:
        path = f"/{leaf.command.path}"
        yield path, [it.name + (" = ..." if it.optional else "") for it in leaf.arguments]
        yield f"{path} permission", leaf.command.permission or ""


def settings_keys() -> Promises:
    for file, keys in settings.keys_by_file().items():
        for key in (key for key in keys if key.type != "section"):
            yield from ((f"{file} {key.path} takes {it}", "") for it in key.type.split(" or "))


def _written(name: str, parameter: Any) -> str:
    kind = "flag" if getattr(parameter, "is_flag", False) else "value"
    default = "" if parameter.required else f" = {parameter.default}"
    return f"{name}: {kind}{'s' if parameter.multiple else ''}{default}"
