"""The live tests start the real server. Here, small programs stand in for the two processes."""

import signal
import subprocess
import sys

import pytest

CHILD = """
import os, sys
name, status = sys.argv[1:]
def say(text):  # In one write, since the two share a pipe.
    os.write(1, f"{name} {text}{os.linesep}".encode())
say("is up")
for line in sys.stdin:
    say(f"got {line.strip()}")
    if line.strip() == "stop":
        sys.exit(int(status))
say("has saved")
"""
SUPERVISOR = """
import sys
from mobwright.launcher.supervising import supervise
child = [sys.executable, "-c", sys.argv[1]]
sys.exit(supervise([*child, "runtime", "0"], [*child, "server", sys.argv[2]]))
"""


def start(status=0, stdin=subprocess.PIPE):
    command = [sys.executable, "-c", SUPERVISOR, CHILD, str(status)]
    process = subprocess.Popen(command, stdin=stdin, stdout=subprocess.PIPE, text=True)
    assert {process.stdout.readline() for _ in range(2)} == {"runtime is up\n", "server is up\n"}
    return process


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_the_server_is_stopped_first_and_neither_gets_a_signal(number):
    with start(stdin=subprocess.DEVNULL) as process:
        process.send_signal(number)
        assert process.stdout.read() == "server has saved\nruntime has saved\n"
    assert process.returncode == 0


@pytest.mark.parametrize("status", [0, 3])
def test_what_is_typed_goes_to_the_server_whose_end_stops_the_runtime(status):
    with start(status) as process:
        told, _ = process.communicate("list\nstop\n")
    assert told == "server got list\nserver got stop\nruntime has saved\n"
    assert process.returncode == status


def test_both_save_and_stop_if_their_supervisor_is_killed():
    with start() as process:
        process.kill()
        assert sorted(process.stdout) == ["runtime has saved\n", "server has saved\n"]


def test_a_jdk_that_is_too_old_is_named_as_what_is_missing(mobwright, tmp_path, monkeypatch):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/javac").touch(mode=0o755)
    (tmp_path / "release").write_text('JAVA_VERSION="21.0.2"')
    monkeypatch.setattr("mobwright.launcher.jdk._homes", lambda: iter([tmp_path]))
    result = mobwright("play", "--state", tmp_path / "state")
    assert (result.exit_code, "needs JDK 25" in result.stderr) == (2, True)

    (tmp_path / "release").write_text('JAVA_VERSION="25.0.1"')
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path)
    result = mobwright("play", "--state", tmp_path / "state")
    assert (result.exit_code, "so that mvn is on the path" in result.stderr) == (2, True)
