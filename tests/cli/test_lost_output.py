"""Standard output is full, or nobody reads it any more."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

FULL = Path("/dev/full")
FIGHT = "run", "training_golem", "--practice", "--ticks", "400"


def outcome(arguments, stdout, stderr=subprocess.PIPE):
    # Buffered, as a user has it, so that a short output fails only at the last flush.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    command = [sys.executable, "-m", "mobwright", *arguments]
    ended = subprocess.run(command, stdout=stdout, stderr=stderr, text=True, env=env, check=False)
    return ended.returncode, ended.stderr


@pytest.mark.skipif(not FULL.exists(), reason="this system has no device that is always full")
@pytest.mark.parametrize(
    "arguments",
    [
        ("--version",),
        pytest.param(("--help",), marks=pytest.mark.long),
        pytest.param(FIGHT, marks=pytest.mark.long),
        pytest.param((*FIGHT, "--format", "json"), marks=pytest.mark.long),
    ],
)
def test_a_full_output_is_one_line_and_a_failure(arguments):
    with FULL.open("w") as full:
        told = "error: standard output cannot be written: No space left on device\n"
        assert outcome(arguments, full) == (1, told)


def test_a_closed_pipe_is_one_line_and_a_failure():
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w") as pipe:
        told = "error: standard output cannot be written: Broken pipe\n"
        assert outcome(["plugins"], pipe) == (1, told)
