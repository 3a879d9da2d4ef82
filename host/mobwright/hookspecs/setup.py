"""What a plugin adds to the host. Every plugin's answer counts."""

from typing import Any

from mobwright.game.lua import LuaMethod
from mobwright.hookspecs.markers import hookspec
from mobwright.model.commands import Command
from mobwright.model.config.diagnostics import Diagnostic
from mobwright.model.persistence.imports import Importer


@hookspec
def chat_commands() -> list[Command] | None:
    """Commands for players and the console. A path that is taken is refused."""


@hookspec
def lua_methods() -> list[LuaMethod] | None:
    """Methods to add to the Lua API. A name that the table already has is refused."""


@hookspec
def content_problems() -> list[Diagnostic] | None:
    """What the plugin finds wrong with `game.content`. Asked by `mobwright check`.

    One with the code `unsupported` is listed among what cannot be played, under its message.
    """


@hookspec
def permission_nodes() -> list[str] | None:
    """The permissions that the plugin checks, besides its commands'. Asked by `mobwright check`."""


@hookspec
def importers() -> list[Importer[Any]] | None:
    """How to fill the plugin's stored classes from another store. Asked by `mobwright import`."""
