import json

import pytest


@pytest.fixture
def records(mobwright):
    """The JSON lines of a `run`."""

    def run(*arguments):
        result = mobwright("run", *arguments, "--format", "json")
        assert result.exit_code == 0, result.stderr
        return [json.loads(line) for line in result.stdout.splitlines()]

    return run
