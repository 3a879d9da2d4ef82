"""The example plugin, and the guide that builds it."""

import ast
import contextlib

import mobwright as api
from tests.tutorial import EXAMPLE, follow, sources


def test_the_guide_builds_the_example(mobwright, tmp_path):
    def only_init(command, shown, folder):
        if command.startswith("mobwright init"):
            with contextlib.chdir(folder):
                mobwright(*command.split()[1:])

    assert sources(follow(tmp_path, only_init)) == sources(EXAMPLE)


def test_the_example_imports_only_public_names():
    texts = (text for file, text in sources(EXAMPLE).items() if file.suffix == ".py")
    imported = {
        f"{node.module}.{alias.name}" if isinstance(node, ast.ImportFrom) else alias.name
        for text in texts
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    }
    ours = {name.removeprefix("mobwright.") for name in imported if name.startswith("mobwright.")}
    assert {"hookimpl"} <= ours <= set(api.__all__)
