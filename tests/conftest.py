import json
import os
import signal
from pathlib import Path

import pytest
from hypothesis import settings
from typer.testing import CliRunner

from mobwright.cli import app

pytest_plugins = ["pytester"]

SAMPLES = Path(__file__).parent / "samples"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and so would the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


def _real_folder(variable, contents):
    """Content by the EliteMobs authors, which is not ours to ship."""
    folder = os.environ.get(variable)
    if not folder:
        pytest.skip(f"set {variable} to a data folder with {contents}")
    return Path(folder)


@pytest.fixture(scope="session")
def real_dungeons():
    return _real_folder("MOBWRIGHT_REAL_DUNGEONS", "The Cave and The Climb")


@pytest.fixture(scope="session")
def real_worlds():
    return _real_folder("MOBWRIGHT_REAL_WORLDS", "The Steamworks")


@pytest.fixture(scope="session")
def real_arena():
    return _real_folder("MOBWRIGHT_REAL_ARENA", "the Wood League")


@pytest.fixture
def mobwright():
    """Runs the command in this process. What would be a traceback fails the test."""

    def run(*arguments, typed=None):
        words = [str(each) for each in arguments]
        return CliRunner().invoke(app, words, typed, catch_exceptions=False)

    return run


@pytest.fixture
def folder(tmp_path):
    """Writes these files, and returns their folder."""

    def write(files):
        for path, text in files.items():
            (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / path).write_text(text, encoding="utf-8")
        return tmp_path

    return write


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"nothing may be skipped in CI: {report.longrepr[-1]}"
    return report


@pytest.fixture
def records(mobwright):
    """The JSON lines of a `run`."""

    def run(*arguments):
        result = mobwright("run", *arguments, "--format", "json")
        assert result.exit_code == 0, result.stderr
        return [json.loads(line) for line in result.stdout.splitlines()]

    return run
