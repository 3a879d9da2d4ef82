"""The keys that `--format json` prints. The commands are run, since most build plain dicts."""

import contextlib
import json
import tempfile
import uuid
from collections.abc import Iterator
from pathlib import Path

from typer.testing import CliRunner

from mobwright import Content
from mobwright.arena.encounters.results import PullBegan
from mobwright.bridge.codec import KEPT_BACK, name_of
from mobwright.bridge.recording import Recorder
from mobwright.bridge.session import Opening
from mobwright.cli import app
from scripts.promises import Promises, records
from scripts.reference.frames import ops

_COMMANDS = (
    "check --data .",
    "test",
    "plugins",
    "run ember_knight --data . --party 30",
    "loot ember_knight --data . --kills 10",
    "balance training_golem",
    "simulate training_golem --runs 2 --workers 1 --against . --require win_rate>=0",
    "import mcmmo mcmmo.users",
    "backup backup.db",
    "restore backup.db",
    "replay recording",
)
_FILES = {
    "custombosses/guard.yml": "levle: 5\npatrol: {nodes: ['0,0,0', '5,0,0']}",
    "mcmmo.users": f"Miner:{'0:' * 40}{uuid.UUID(int=1)}:0:",
}
_TABLES = frozenset(
    {
        "unsupported",
        "xp",
        "class_xp",
        "damage_by_source",
        "enchantments",
        "families",
        "odds",
        "loot",
    }
)
"""Keys under which the content chooses the names."""


def promises() -> Promises:
    for effect in (*ops(), *KEPT_BACK, PullBegan):
        yield from records.keys(f"effect {name_of(effect)}", effect)
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        _prepare()
        for command in _COMMANDS:
            name, printed = command.split()[0], _run(f"{command} --format json")
            paths = _paths(json.loads(printed.splitlines()[-1]), "")
            yield from ((f"{name} {path}", "") for path in paths)


def _prepare() -> None:
    _run("init .")
    for name, text in _FILES.items():
        Path(name).write_text(text, encoding="utf-8")
    with Path("recording").open("w", encoding="utf-8") as file:
        Recorder(file, None).begin(Opening(seed=0, boot="boot", capabilities=()), Content.bundled())


def _run(command: str) -> str:
    done = CliRunner().invoke(app, command.split(), catch_exceptions=False)
    if not done.stdout:
        raise RuntimeError(f"mobwright {command}: {done.stderr}")
    return done.stdout


def _paths(value: object, path: str) -> Iterator[str]:
    # What drops is chance; an item's keys are those of the effect `item_granted`.
    if isinstance(value, list) and not path.endswith(".loot"):
        for entry in value:
            yield from _paths(entry, f"{path}[]")
    elif isinstance(value, dict):
        *above, last = path.split(".")
        is_table = last in _TABLES and not {"measures", "changes"} & set(above)
        for key, entry in value.items():
            inner = f"{path}.{'<name>' if is_table else key}"
            yield inner
            yield from _paths(entry, inner)
