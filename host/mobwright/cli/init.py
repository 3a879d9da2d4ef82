"""`mobwright init`."""

from importlib import resources
from pathlib import Path
from typing import Annotated

import typer

from mobwright.cli.output import WRONG_USAGE, console, fail, line
from mobwright.cli.stubs import stubs_text
from mobwright.model.settings import OWN_SETTINGS_FILE
from mobwright.runtime import default_settings

_SETTINGS = (OWN_SETTINGS_FILE, "MobCombatSettings.yml", "skills.yml")
_STUBS = ".lua-stubs/mobwright.lua"
_EDITOR_SETTINGS = "luarc.json"
_NEXT = ("test", "run ember_knight --data . --party 10,10", "check --data .")


def init(folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to put it.")]) -> None:
    """Start a data folder with settings, a boss, an item, a power and its test.

    A file that exists is left as it is.
    """
    out = console()
    for name, text in _starter_files().items():
        try:
            written = _write_new(folder / name, text)
        except OSError as error:
            fail(f"cannot write {str(folder / name)!r}: {error.strerror}", WRONG_USAGE)
        out.print(line(("wrote  ", "green") if written else ("kept   ", "dim"), str(folder / name)))
    out.print()
    out.print(line("In that folder, try:"))
    for command in _NEXT:
        out.print(line(f"  mobwright {command}"))


def _starter_files() -> dict[str, str]:
    starter, settings = Path(str(resources.files(__package__) / "starter")), default_settings()
    paths = sorted(path for path in starter.rglob("*") if path.is_file())
    files = {path.relative_to(starter).as_posix(): path.read_text("utf-8") for path in paths}
    files[f".{_EDITOR_SETTINGS}"] = files.pop(_EDITOR_SETTINGS)
    files[_STUBS] = stubs_text()
    return {name: settings[name] for name in _SETTINGS if name in settings} | files


def _write_new(path: Path, text: str) -> bool:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        return False
    return True
