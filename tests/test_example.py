"""The example plugin, and the guide that builds it."""

import ast
import contextlib
import os
import shlex
import sys

import pytest

import mobwright as api
from tests import installing
from tests.tutorial import EXAMPLE, follow, shell, sources

PROGRAMS = {
    "mobwright": ("-m", "mobwright"),
    "pytest": ("-m", "pytest"),
    "pip": (installing.__file__,),
}


def test_the_guide_builds_the_example(mobwright, tmp_path):
    def only_init(command, shown, folder):
        if command.startswith("mobwright init"):
            with contextlib.chdir(folder):
                mobwright(*command.split()[1:])

    assert sources(follow(tmp_path, only_init)) == sources(EXAMPLE)


@pytest.mark.long
def test_each_command_of_the_guide_prints_what_it_shows(tmp_path):
    programs, site, empty = (tmp_path / name for name in ("bin", "site", "empty"))
    for folder in (programs, site, empty):
        folder.mkdir()
    for name, arguments in PROGRAMS.items():
        command = shlex.join((sys.executable, *arguments))
        (programs / name).write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        (programs / name).chmod(0o755)
    paths = {"PATH": programs, "PYTHONPATH": site}
    environment = {
        name: os.pathsep.join(filter(None, (str(first), os.environ.get(name))))
        for name, first in paths.items()
    }
    assert follow(empty, shell(environment | {"SITE": str(site)})) == empty / "veteran"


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
