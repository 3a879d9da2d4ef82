"""The problems that `mobwright check` reports in EliteScript."""

from collections.abc import Iterable, Iterator

import attrs

from mobwright.content.references import slips_for_file
from mobwright.content.report import READ_DIFFERENTLY, shown
from mobwright.model.config.diagnostics import Diagnostic, slip_for
from mobwright.model.definitions import Catalogue
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.definitions.powers import ScriptPower
from mobwright.scripting.elitescript.actions import KINDS
from mobwright.scripting.elitescript.parsing import parse
from mobwright.scripting.elitescript.values import Problem

_HINTS_PER_FILE = 50


def check_scripts(content: Catalogue, bosses: Iterable[BossDefinition]) -> Iterator[Diagnostic]:
    """The problems of these bosses' own scripts, and of every power file that can be played."""
    known = content.powers
    files = [
        power
        for name, power in known.items()
        if isinstance(power, ScriptPower) and f"{name.rpartition('.')[0]}.lua" not in known
    ]
    for power in (*files, *filter(None, (boss.elite_script for boss in bosses))):
        problems = dict.fromkeys((*parse(power).problems, *_missing_bosses(content, power)))
        for count, problem in enumerate(problems):
            message = problem.message + (problem.hint() if count < _HINTS_PER_FILE else "")
            found = Diagnostic(problem.severity, problem.code, power.file, problem.line, message)
            meant = problem.code == "unknown-key" and slip_for(problem.written, problem.valid)
            yield attrs.evolve(found, key=meant or "")


def unknown_actions(power: ScriptPower) -> Iterator[tuple[str, int]]:
    """What each is counted as under `unsupported`, and its line."""
    for script in parse(power).scripts.values():
        for action in script.actions:
            if action.action not in KINDS:
                yield action.counted_as, action.line


def _missing_bosses(content: Catalogue, power: ScriptPower) -> Iterator[Problem]:
    for name, line in parse(power).bosses:
        boss = content.boss(name)
        if boss is None:
            message = f"there is no enabled boss {shown(name)}, so nothing is summoned"
            yield Problem(
                "unknown-reference", line, message, name, slips_for_file(name, content.bosses)
            )
        elif boss.id != name:
            message = f"EliteMobs does not find the boss {shown(name)}; write {boss.id!r}"
            yield Problem(READ_DIFFERENTLY, line, message)
