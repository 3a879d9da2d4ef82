import json

import pytest


@pytest.fixture
def data(tmp_path_factory):
    """Writes these files into a folder of their own."""

    def write(files):
        root = tmp_path_factory.mktemp("data")
        for path, text in files.items():
            (root / path).parent.mkdir(exist_ok=True)
            (root / path).write_text(text, encoding="utf-8")
        return root

    return write


@pytest.fixture
def simulate(mobwright, data):
    """Of the boss `boss` in these files, and in this process."""

    def run(files, *arguments, runs=1):
        folder = data(files)
        return mobwright(
            "simulate", "boss", "--data", folder, "--runs", runs, "--workers", 1, *arguments
        )

    return run


@pytest.fixture
def findings(simulate):
    def run(files, *arguments, runs=1):
        result = simulate(files, "--format", "json", *arguments, runs=runs)
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)

    return run
