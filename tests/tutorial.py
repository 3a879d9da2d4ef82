"""Follows a guide word for word. `make check-install` does so too, with the real pip."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
EXAMPLE = ROOT / "examples/veteran"

_COMMAND = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
_ANY_LINES = r"(?:.*\n)*"

_PROGRAMS = {
    "mobwright": ("-m", "mobwright"),
    "pytest": ("-m", "pytest"),
    "python": (),
    "pip": (str(ROOT / "tests/installing.py"),),
}


def follow(folder, run, guide="docs/plugins.md"):
    """Starts in an empty folder, and returns the one that it ends in.

    `run` is given each command, the lines that the page shows of its output, and the folder.
    """
    page = (ROOT / guide).read_text(encoding="utf-8")
    for language, text in re.findall(r"^```(\w*)\n(.*?)^```", page, re.MULTILINE | re.DOTALL):
        if language == "console":
            for command, shown in _COMMAND.findall(text):
                if command.startswith("cd "):
                    folder /= command.removeprefix("cd ")
                else:
                    run(command, shown.splitlines(), folder)
            continue
        heading, _, body = text.partition("\n")
        if guide == "README.md":
            continue  # Its other samples are for a checkout, and have tests of their own.
        file = folder / heading.split()[1]
        if language == "diff":
            body = _patched(file.read_text(encoding="utf-8"), body)
        elif file.exists():
            assert file.read_text(encoding="utf-8") == body, f"`init` writes another {file.name}"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(body, encoding="utf-8")
    return folder


def sources(project):
    """The text of each file that a plugin's author wrote, by its path."""
    files = (it for it in project.rglob("*") if it.suffix in (".py", ".toml", ".yml", ".lua"))
    return {it.relative_to(project): it.read_text(encoding="utf-8") for it in files}


def shell(environment):
    """A `run` for `follow`, with these variables set.

    The output must be what the page shows, line for line. A line of `...` stands for any lines.
    """
    variables = os.environ | {"COLUMNS": "80"} | environment  # pytest pads lines to this width.

    def run(command, shown, folder):
        options = {"cwd": folder, "env": variables, "encoding": "utf-8"}
        done = subprocess.run(command, shell=True, capture_output=True, **options)
        lines = (_ANY_LINES if it.strip() == "..." else rf"{re.escape(it)} *\n" for it in shown)
        report = f"{command}\n{done.stdout}{done.stderr}"
        assert done.returncode == 0, report
        assert not shown or re.fullmatch("".join(lines), done.stdout), report

    return run


def shell_with_programs(folder):
    """As `shell`, where each program is this environment's and pip installs into `folder`."""
    programs, site = folder / "bin", folder / "site"
    programs.mkdir()
    site.mkdir()
    for name, arguments in _PROGRAMS.items():
        command = shlex.join((sys.executable, *arguments))
        (programs / name).write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        (programs / name).chmod(0o755)
    paths = {
        name: os.pathsep.join(filter(None, (str(first), os.environ.get(name))))
        for name, first in {"PATH": programs, "PYTHONPATH": site}.items()
    }
    return shell(paths | {"SITE": str(site)})


def _patched(text, diff):
    for hunk in diff.split("@@\n"):
        lines = hunk.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
        assert text.count(old) == 1, f"no one place for:\n{hunk}"
        text = text.replace(old, new)
    return text
