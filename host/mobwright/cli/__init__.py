"""The `mobwright` command. Each of its commands has a module of its own."""

import io
import sys
from importlib import import_module, metadata, resources
from typing import Annotated

import typer

from mobwright.cli.commands import backup, imports, test
from mobwright.cli.render.terminal import CONTENT_ERRORS, fail
from mobwright.cli.streams import watched_streams

_COMMANDS = (
    *("demo", "run", "simulate", "balance", "loot", "check", "init", "settings", "stubs"),
    *("plugins", "console", "play", "serve", "replay", "backup"),
)
"""In the order of `--help`. Each is a function in the module of the same name."""

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False)
for name in _COMMANDS:
    app.command()(getattr(import_module(f"{__name__}.commands.{name}"), name))
app.command()(backup.restore)
app.command("test")(test.run_tests)
app.add_typer(imports.app, name="import")


def _show_version(asked: bool) -> None:
    if asked:
        print(f"mobwright {metadata.version('mobwright')}")
        raise typer.Exit


@app.callback()
def mobwright(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Play and check an EliteMobs data folder without a server."""
    if not (resources.files("mobwright") / "lua_powers").is_dir():
        fail(
            "this build has no powers or plugins, because it was made from a checkout without "
            "symlinks; clone with `git clone -c core.symlinks=true` and install again",
            CONTENT_ERRORS,
        )


def main() -> None:
    # Names come in every script, and the output must not depend on the locale.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    with watched_streams():
        app(prog_name="mobwright")
