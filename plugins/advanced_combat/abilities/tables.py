"""The bundled data files. Each is read once a process, and only when a class needs it."""

from importlib import resources
from typing import Any

from ruamel.yaml import YAML


def read_table(path: str) -> dict[str, Any]:
    """Empty if there is no such file."""
    file = resources.files(__package__) / "data" / path
    return dict(YAML(typ="safe").load(file.read_bytes())) if file.is_file() else {}
