import contextlib
import hashlib
import os
import pty
import select
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.conftest import SAMPLES

GOLEM = {"custombosses/golem.yml": "{name: Golem, level: 1, ai: false}"}
PATIENCE_SECONDS = 60


@pytest.fixture
def console(mobwright, tmp_path_factory):
    state = tmp_path_factory.mktemp("state")

    def run(*lines, player="ana", data=None):
        options = ["--player", player, "--state", state, *(["--data", data] if data else [])]
        result = mobwright("console", *options, typed="\n".join(lines))
        assert result.exit_code == 0, result.stderr
        return result.stdout

    return run


def test_progress_is_there_on_the_next_visit(console):
    console("/em skill set ana swords 12", "/em money add ana 250")
    told = console("/em skill check ana", "/em money check")
    assert "Swords 12" in told
    assert "Coins: 250" in told


def test_a_line_waits_for_the_fight_that_it_started(console, folder):
    told = console("/em spawn boss golem", "/em money check", data=folder(GOLEM))
    assert told.index("Golem dies") < told.index("> /em money check")


def test_a_line_that_ends_in_an_ampersand_does_not_wait(console, folder):
    told = console("/em spawn boss golem &", "/em money check", data=folder(GOLEM))
    assert told.index("> /em money check") < told.index("Golem dies")


def test_a_number_chooses_from_the_last_menu(console):
    told = console("/em bonus", "2", "99")
    assert "Lacerate" in told
    assert "The last menu has no entry 99." in told


def test_nothing_after_quit_is_run(console):
    console("quit", "/em money add ana 250")
    assert "Coins: 0" in console("/em money check")


def test_a_script_may_have_a_byte_order_mark_crlf_and_comments(console):
    assert "Coins: 5" in console("\ufeff/em money add ana 5\r", "# why\r", "\r", "/em money check")


@pytest.mark.parametrize(
    "name", ["o'neil", 'a"b', "100%s", "&cred", "[red]x[/red]", "x');DROP--", "{name}", "$player"]
)
def test_a_name_stays_text_in_the_terminal(console, name):
    assert f"{name} now has 7 coins." in console(f"/em money add {name} 7", player=name)
    assert f"{name} now has level 3" in console(f"/mmoedit {name} mining 3", player=name)
    assert f"1. {name}" in console("/mctop mining", player="ben")


def test_a_typed_escape_sequence_does_not_reach_the_terminal(console):
    told = console("/em spawn boss \x1b]0;title\x07")
    assert "title" in told
    assert "\x1b" not in told


def test_a_data_folder_is_only_read(mobwright, console, tmp_path):
    def hashes():
        return {
            path: (path.stat().st_mtime_ns, path.is_file() and digest(path))
            for path in [data, *data.rglob("*")]
        }

    def digest(path):
        return hashlib.sha256(path.read_bytes()).digest()

    data = Path(shutil.copytree(SAMPLES / "untidy_pack", tmp_path / "data"))
    for path in [data, *data.rglob("*")]:
        path.chmod(0o555 if path.is_dir() else 0o444)
    before = hashes()
    assert "custombosses" in mobwright("check", "--data", data, "--notes").stdout
    assert "Reloaded" in console("/em money add ana 1", "/em reload", data=data)
    assert hashes() == before


class Terminal:
    def __init__(self, state):
        self._keys, screen = pty.openpty()
        self._process = subprocess.Popen(
            [sys.executable, "-m", "mobwright", "console", "--player", "ana", "--state", state],
            stdin=screen,
            stdout=screen,
            stderr=screen,
            env={**os.environ, "TERM": "xterm", "NO_COLOR": "1", "PROMPT_TOOLKIT_NO_CPR": "1"},
        )
        os.close(screen)

    def __enter__(self):
        self.press("", until="ana>")
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()
        os.close(self._keys)

    def press(self, keys, until):
        os.write(self._keys, keys.encode())
        shown, deadline = b"", time.monotonic() + PATIENCE_SECONDS
        while until.encode() not in shown:
            assert time.monotonic() < deadline, shown
            if select.select([self._keys], [], [], 1)[0]:
                shown += os.read(self._keys, 4096)

    def leave(self):
        """A terminal swallows a Ctrl-D that comes while text is printed above the prompt."""
        for _ in range(PATIENCE_SECONDS):
            os.write(self._keys, b"\x04")
            with contextlib.suppress(subprocess.TimeoutExpired):
                return self._process.wait(1)
        return None


def test_at_a_terminal_tab_completes_and_history_outlasts_the_visit(tmp_path):
    with Terminal(tmp_path) as terminal:
        terminal.press("/em mon\t", until="ey")
        terminal.press(" add ana 5\r", until="ana now has 5 coins.")
        assert terminal.leave() == 0
    with Terminal(tmp_path) as terminal:
        terminal.press("\x1b[A", until="add ana 5")
        terminal.press("\r", until="ana now has 10 coins.")
        assert terminal.leave() == 0
