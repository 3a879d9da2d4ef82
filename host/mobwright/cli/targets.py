"""Finding the boss that a command names."""

from pathlib import PurePath
from typing import NoReturn

from mobwright.cli.output import (
    CONTENT_ERRORS,
    WRONG_USAGE,
    console,
    counted,
    diagnostic_line,
    fail,
    line,
    warn_of,
)
from mobwright.content import Content
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.diagnostics import Severity, suggestion


def _stem(name: str) -> str:
    return PurePath(name.strip()).name.lower().removesuffix(".yml").removesuffix(".yaml")


def find_boss(content: Content, target: str, *, bundled: bool) -> BossDefinition:
    bosses = {
        _stem(name): boss for name, boss in {**content.disabled_bosses, **content.bosses}.items()
    }
    if _stem(target) not in bosses:
        _explain_absence(content, target, suggestion(_stem(target), bosses), bundled=bundled)
    return bosses[_stem(target)]


def _explain_absence(content: Content, target: str, hint: str, *, bundled: bool) -> NoReturn:
    if _stem(target) in map(_stem, (*content.packages, *content.disabled_packages)):
        fail(f"{target!r} is a whole dungeon; name one of its bosses", WRONG_USAGE)
    if problems := [d for d in content.diagnostics if _stem(d.file) == _stem(target)]:
        for problem in problems:
            console(stderr=True).print(diagnostic_line(problem))
        fail(f"{target!r} is no boss that can be played", CONTENT_ERRORS)
    warn_of(d for d in content.diagnostics if d.code == "no-content")
    if bundled and not hint:
        hint = "; --data names your plugins/EliteMobs folder"
    fail(f"there is no boss {target!r}{hint}", WRONG_USAGE)


def warn_of_problems(content: Content, boss: BossDefinition) -> None:
    """Shows what is wrong with the boss's own files, and only counts the errors of the rest."""
    phases = (content.bosses[phase.boss] for phase in boss.phases)
    files = {boss.file, *(phase.file for phase in phases)}
    warn_of(d for d in content.diagnostics if d.file in files)
    elsewhere = (d for d in content.diagnostics if d.file not in files)
    if errors_elsewhere := sum(d.severity is Severity.ERROR for d in elsewhere):
        told = f"other files have {counted(errors_elsewhere, 'error')}; see `mobwright check`"
        console(stderr=True).print(line(("note: ", "cyan"), told))
