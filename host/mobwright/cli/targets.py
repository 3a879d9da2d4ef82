"""Finding the boss or the dungeon that a command names."""

from collections.abc import Iterable
from pathlib import Path, PurePath
from typing import NoReturn

from mobwright.arena.encounters.plan import Plan
from mobwright.arena.encounters.siting import sited
from mobwright.check import dependencies
from mobwright.cli.render.terminal import (
    CONTENT_ERRORS,
    console,
    counted,
    diagnostic_line,
    fail,
    remark,
    warn_of,
)
from mobwright.content import Content
from mobwright.content.listing import kind_of
from mobwright.content.sources import Kind
from mobwright.model.config.diagnostics import Severity, suggestion
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.definitions.packages import PackageDefinition
from mobwright.sites.problems import damaged_files

_PACKAGE_FOLDERS = ("content_packages", "dungeonpackages")


def _stem(name: str) -> str:
    return PurePath(name.strip()).name.lower().removesuffix(".yml").removesuffix(".yaml")


def find_target(content: Content, target: str, *, bundled: bool) -> Plan:
    """A plan with nothing but its target. Of two with one name, the boss, unless a folder says."""
    bosses = {_stem(name) for name in (*content.bosses, *content.disabled_bosses)}
    packages = {_stem(it): p for it, p in {**content.disabled_packages, **content.packages}.items()}
    stem, folder = _stem(target), PurePath(target).parent.name
    if stem in packages and (stem not in bosses or folder in _PACKAGE_FOLDERS):
        return Plan(package=packages[stem])
    if stem not in bosses:
        _explain_absence(content, target, suggestion(stem, [*bosses, *packages]), bundled=bundled)
    return Plan(boss=find_boss(content, target, bundled=bundled))


def find_boss(content: Content, target: str, *, bundled: bool) -> BossDefinition:
    bosses = {_stem(it): b for it, b in {**content.disabled_bosses, **content.bosses}.items()}
    if _stem(target) not in bosses:
        _explain_absence(content, target, suggestion(_stem(target), bosses), bundled=bundled)
    return bosses[_stem(target)]


def _explain_absence(content: Content, target: str, hint: str, *, bundled: bool) -> NoReturn:
    if _stem(target) in map(_stem, (*content.packages, *content.disabled_packages)):
        fail(f"{target!r} is a whole dungeon; name one of its bosses")
    if problems := [d for d in content.diagnostics if _stem(d.file) == _stem(target)]:
        for problem in problems:
            console(stderr=True).print(diagnostic_line(problem))
        fail(f"{target!r} cannot be played", CONTENT_ERRORS)
    warn_of(d for d in content.diagnostics if d.code == "no-content")
    if bundled and not hint:
        hint = "; --data names your plugins/EliteMobs folder"
    fail(f"there is no boss {target!r}{hint}")


def in_its_world(content: Content, plan: Plan, worlds: Path | None) -> Plan:
    """Also shows what is wrong with the world's files."""
    plan = sited(content, plan, worlds)
    if plan.site:
        warn_of(damaged_files(plan.site, unpack=True))
    return plan


def warn_of_problems(
    content: Content, target: BossDefinition | PackageDefinition | None, also: Iterable[str] = ()
) -> None:
    """Shows what is wrong with the target's files and those in `also`; counts other errors."""
    needed = dependencies(content, target).files
    # A dungeon has a hundred items, whose warnings would bury those of the fight.
    broken = {d.file for d in content.diagnostics if d.severity is Severity.ERROR}
    files = {it for it in needed if it in broken or kind_of(it) is not Kind.ITEM} | set(also)
    warn_of(d for d in content.diagnostics if d.file in files)
    elsewhere = (d for d in content.diagnostics if d.file not in files)
    if errors_elsewhere := sum(d.severity is Severity.ERROR for d in elsewhere):
        remark(f"other files have {counted(errors_elsewhere, 'error')}; see `mobwright check`")
