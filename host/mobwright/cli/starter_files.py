"""What `mobwright init` writes: the text of each file, by its path."""

import re
import string
import unicodedata
from importlib import resources
from pathlib import Path

from mobwright.cli.stubs import stubs_text
from mobwright.content.templates import settings_text
from mobwright.hosting.discovery import BUNDLED_NAMES
from mobwright.model.settings import OWN_SETTINGS_FILE
from mobwright.runtime import settings_classes

_SETTINGS = (OWN_SETTINGS_FILE, "MobCombatSettings.yml", "skills.yml")
_STUBS = ".lua-stubs/mobwright.lua"
_EDITOR_SETTINGS = "luarc.json"


class NamingError(ValueError):
    """A folder's name will not do for a plugin."""


def data_folder() -> dict[str, str]:
    files, settings = _read("starter"), settings_classes()
    files[f".{_EDITOR_SETTINGS}"] = files.pop(_EDITOR_SETTINGS)
    files[_STUBS] = stubs_text()
    return {name: settings_text(settings[name]) for name in _SETTINGS if name in settings} | files


def plugin_project(folder_name: str) -> dict[str, str]:
    name = _plugin_name(folder_name)
    package = f"mobwright_{name}"
    words = {
        "name": name,
        "Name": name.title().replace("_", ""),
        "package": package,
        "distribution": package.replace("_", "-"),
    }
    return {
        path.removesuffix(".in").replace("package", package): string.Template(text).substitute(
            words
        )
        for path, text in _read("starter_plugin").items()
    }


def _plugin_name(folder_name: str) -> str:
    unaccented = unicodedata.normalize("NFKD", folder_name).encode("ascii", "ignore").decode()
    name = "_".join(re.findall(r"[a-z0-9]+", unaccented.lower())).removeprefix("mobwright_")
    if not name[:1].isalpha():
        raise NamingError(
            f"a plugin's name starts with a letter from a to z, unlike {folder_name!r}"
        )
    if name in (*BUNDLED_NAMES, "mobwright"):
        raise NamingError(f"the name {name!r} is taken by Mobwright itself")
    return name


def _read(template: str) -> dict[str, str]:
    root = Path(str(resources.files(__package__) / template))
    paths = sorted(path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_text("utf-8") for path in paths}
