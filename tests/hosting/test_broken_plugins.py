"""An installed plugin that is broken is named with its fix, and the others load."""

import json
import sys

import pytest

from mobwright.hosting.discovery import bundled_names, installed_plugins
from tests.installing import register

HEAD = "from mobwright import Command, Sender, hookimpl\nclass Plugin:\n"
CLASH = f"""{HEAD}
    @hookimpl
    def chat_commands(self): return [Command("stats", self.greet), Command("hello", self.greet)]
    def greet(self, sender: Sender): return "Hello!"
"""


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Installs this source as the plugin `stray`."""

    def write(source, target="stray_plugin:Plugin"):
        (tmp_path / "stray_plugin.py").write_text(source)
        register(tmp_path, "stray", {"stray": target})
        monkeypatch.syspath_prepend(tmp_path)
        monkeypatch.chdir(tmp_path)
        installed_plugins.cache_clear()

    yield write
    sys.modules.pop("stray_plugin", None)
    installed_plugins.cache_clear()


def listing(mobwright):
    """The names of the plugins that loaded, and the stray's error."""
    rows = json.loads(mobwright("plugins", "--format", "json").stdout)["plugins"]
    (error,) = (row["error"] for row in rows if row["name"] == "stray")
    return tuple(row["name"] for row in rows if row["enabled"]), error


@pytest.mark.parametrize(
    ("source", "fault", "fix"),
    [
        ("\nimport absent_library", "stray_plugin.py:2: ModuleNotFound", "install that package"),
        ("from mobwright import hookimp", "stray_plugin.py:1: ImportError", "mean 'hookimpl'?"),
        ("\n\nclass Plugin", "stray_plugin.py:3: expected ':'", "correct that line"),
        ("import json\njson.loads('')", "stray_plugin.py:2: JSONDecodeError", "correct that line"),
        ("class Plugn: ...", "'stray_plugin:Plugin' names nothing", "did you mean 'Plugn'?"),
        (f"{HEAD} @hookimpl\n def after_kil(self): ...", "no hook 'after_kil'", "'after_kill'?"),
        (f"{HEAD} hookspecs = [print]", "`hookspecs` must be a list", "marked @hookspec"),
        (f"{HEAD} @hookimpl\n def after_kill(self, e: int): ...", "takes (kill)", "or remove 'e'"),
        (f"{HEAD} @hookimpl\n def after_kill(self, **all): ...", "takes (kill)", "remove '**all'"),
        (f"{HEAD} @hookimpl\n def after_kill(kill): ...", "after_kill lacks self", "add it"),
        (f"{HEAD} def __init__(self, game: 'Gam'): ...", "name 'Gam'", "import it"),
    ],
)
def test_one_that_cannot_load_is_left_out(mobwright, install, source, fault, fix):
    install(source)
    loaded, error = listing(mobwright)
    assert loaded == bundled_names()
    assert fault in error
    assert fix in error


@pytest.mark.parametrize(
    ("target", "fix"),
    [
        ("stray_plugn:Plugin", "correct it under [project.entry-points.mobwright]"),
        ("stray_plugin", "write it as 'stray_plugin:MyPlugin'"),
    ],
)
def test_a_wrong_entry_point_is_named(mobwright, install, target, fix):
    install(CLASH, target)
    loaded, error = listing(mobwright)
    assert (loaded, fix in error) == (bundled_names(), True)


def test_a_hook_that_nobody_declares_is_pointed_out_and_does_no_harm(mobwright, install):
    install(f"{HEAD} @hookimpl\n def on_elite_hit(self, hit): ...")
    assert listing(mobwright) == (tuple(sorted([*bundled_names(), "stray"])), None)
    assert "no enabled plugin declares them: on_elite_hit" in mobwright("plugins").stdout
    checked = mobwright("check")
    assert (checked.exit_code, "did you mean 'before_elite_hit'?" in checked.stdout) == (0, True)


def test_a_clashing_command_is_left_out_and_the_rest_of_its_plugin_works(mobwright, install):
    install(CLASH)
    assert "enabled in part: /stats is taken by gathering; give one" in mobwright("plugins").stdout
    told = mobwright("console", typed="/hello\n/stats\n").stdout
    assert ("Hello!" in told.partition("/stats\n")[0], "Mining: 0" in told) == (True, True)


@pytest.mark.parametrize(
    ("command", "status", "result"),
    [
        ("plugins", 0, "): enabled"),
        ("check", 1, "1 error"),
        ("run training_golem", 0, "Swords XP"),
        ("run training_golem --brief", 0, "Victory"),
        ("simulate training_golem --runs 2 --workers 1", 0, "100"),
        ("loot kiln_warden --kills 10", 0, "10 kills by one player"),
        ("balance training_golem", 0, "against one player"),
        ("stubs", 0, "---@class Player"),
        ("console", 0, ""),
    ],
)
def test_each_command_names_it_and_does_its_job(mobwright, install, command, status, result):
    install("import absent_library")
    done = mobwright(*command.split(), typed="")
    (told, *_) = (line for line in done.output.splitlines() if "install that package" in line)
    assert (done.exit_code, result in done.stdout) == (status, True)
    assert "stray" in told.partition("stray_plugin.py")[0].rpartition(": ")[0]
