"""`mobwright init`."""

from pathlib import Path
from typing import Annotated

import typer

from mobwright.cli import starter_files
from mobwright.cli.output import WRONG_USAGE, console, fail, line

_NEXT_FOR_DATA = (
    "mobwright test",
    "mobwright run ember_knight --data . --party 10,10",
    "mobwright check --data .",
)
_NEXT_FOR_PLUGIN = (
    'pip install --editable ".[test]"',
    "pytest",
    "mobwright run training_golem --explain",
)


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to put it.")],
    plugin: Annotated[
        bool, typer.Option("--plugin", help="Start a Python plugin, named after DIR, instead.")
    ] = False,
) -> None:
    """Start a data folder with settings, a boss, an item, a power and its test.

    A file that exists is left as it is.
    """
    out = console()
    for name, text in (_plugin_project(folder) if plugin else starter_files.data_folder()).items():
        try:
            written = _write_new(folder / name, text)
        except OSError as error:
            fail(f"cannot write {str(folder / name)!r}: {error.strerror}", WRONG_USAGE)
        out.print(line(("wrote  ", "green") if written else ("kept   ", "dim"), str(folder / name)))
    out.print()
    out.print(line("In that folder, try:"))
    for command in _NEXT_FOR_PLUGIN if plugin else _NEXT_FOR_DATA:
        out.print(line(f"  {command}"))


def _plugin_project(folder: Path) -> dict[str, str]:
    try:
        return starter_files.plugin_project(folder.resolve().name)
    except starter_files.NamingError as error:
        fail(f"{error}; choose another folder", WRONG_USAGE)


def _write_new(path: Path, text: str) -> bool:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        return False
    return True
