import json

import pytest
from typer.testing import CliRunner

from mobwright.cli import app


@pytest.fixture
def mobwright():
    """Runs the command in this process. What would be a traceback fails the test."""

    def run(*arguments):
        return CliRunner().invoke(app, [str(each) for each in arguments], catch_exceptions=False)

    return run


@pytest.fixture
def records(mobwright):
    """The JSON lines of a `run`."""

    def run(*arguments):
        result = mobwright("run", *arguments, "--format", "json")
        assert result.exit_code == 0, result.stderr
        return [json.loads(line) for line in result.stdout.splitlines()]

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
