"""`mobwright run`."""

from pathlib import PurePath
from typing import Annotated, NoReturn

import typer

from mobwright.arena.bots import DEFAULT_REACTION_TICKS
from mobwright.arena.encounter import Encounter, Plan
from mobwright.arena.instances import DifficultyError
from mobwright.arena.party import PartyError
from mobwright.cli import options
from mobwright.cli.combat_log import CombatLog
from mobwright.cli.json_lines import effect_record, result_record
from mobwright.cli.output import (
    CONTENT_ERRORS,
    WRONG_USAGE,
    console,
    counted,
    diagnostic_line,
    fail,
    line,
    print_json,
    warn_of,
)
from mobwright.cli.summary import print_summary
from mobwright.content import Content
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.diagnostics import Severity, suggestion
from mobwright.model.limits import MAX_LEVEL
from mobwright.runtime import Host, settings_problems


def run(
    target: Annotated[str, typer.Argument(help="A boss's file name; .yml is optional.")],
    data: options.Data = None,
    party: options.Party = None,
    party_file: options.PartyFile = None,
    level: Annotated[
        int | None, typer.Option(min=1, max=MAX_LEVEL, metavar="N", help="The boss's level.")
    ] = None,
    difficulty: Annotated[
        str | None, typer.Option(metavar="NAME", help="Fight it in an instance of this difficulty.")
    ] = None,
    ticks: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="When to stop. Default: 18000, in practice 1200."),
    ] = None,
    practice: Annotated[
        bool, typer.Option("--practice", help="Nobody's health falls below 1.")
    ] = False,
    idle: Annotated[bool, typer.Option("--idle", help="The bots do nothing.")] = False,
    reaction: Annotated[
        int, typer.Option(min=0, metavar="TICKS", help="How soon the bots evade.")
    ] = DEFAULT_REACTION_TICKS,
    explain: options.Explain = False,
    cosmetics: Annotated[
        bool, typer.Option("--cosmetics", help="Put particles, sounds and moves into the JSON.")
    ] = False,
    seed: options.Seed = 0,
    enable: options.Enable = None,
    disable: options.Disable = None,
    output: options.Formatting = options.Format.TEXT,
) -> None:
    """Play one boss against a party of bots. By default that is one bot at the boss's level."""
    enable, disable = options.switches(enable, disable)
    members = options.party_of(party, party_file)
    content = options.load_content(data)
    boss = _find_boss(content, target, bundled=data is None)
    _warn_of_problems(content, boss)
    plan = Plan(
        boss=boss,
        party=members,
        level=level,
        difficulty=difficulty,
        ticks=ticks,
        practice=practice,
        idle=idle,
        reaction_ticks=reaction,
    )
    host = Host(content, seed, enable=enable, disable=disable, explain=explain, cosmetics=cosmetics)
    warn_of(settings_problems(host, content))
    if difficulty and not any("is_on_difficulty" in plugin.hooks for plugin in host.plugins):
        fail("--difficulty needs the dungeons plugin; add --enable dungeons", WRONG_USAGE)
    try:
        _play(Encounter(host, content, plan), output, explain, seed)
    except (DifficultyError, PartyError) as error:
        fail(str(error), WRONG_USAGE)


def _play(encounter: Encounter, output: options.Format, explain: bool, seed: int) -> None:
    if output is options.Format.JSON:
        for tick, effect in encounter.play():
            print_json(effect_record(tick, effect))
        print_json(result_record(encounter.result))
        return
    out = console()
    log = CombatLog(out, encounter.result, explain)
    for tick, effect in encounter.play():
        log.tell(tick, effect)
    log.finish()
    print_summary(out, encounter.result, seed)


def _stem(name: str) -> str:
    return PurePath(name.strip()).name.lower().removesuffix(".yml").removesuffix(".yaml")


def _find_boss(content: Content, target: str, *, bundled: bool) -> BossDefinition:
    bosses = {
        _stem(name): boss for name, boss in {**content.disabled_bosses, **content.bosses}.items()
    }
    if _stem(target) not in bosses:
        _explain_absence(content, target, suggestion(_stem(target), bosses), bundled=bundled)
    return bosses[_stem(target)]


def _explain_absence(content: Content, target: str, hint: str, *, bundled: bool) -> NoReturn:
    if _stem(target) in map(_stem, (*content.packages, *content.disabled_packages)):
        fail(
            f"{target!r} is a whole dungeon, which cannot be run; name one of its bosses",
            WRONG_USAGE,
        )
    if problems := [d for d in content.diagnostics if _stem(d.file) == _stem(target)]:
        for problem in problems:
            console(stderr=True).print(diagnostic_line(problem))
        fail(f"{target!r} is no boss that can be played", CONTENT_ERRORS)
    warn_of(d for d in content.diagnostics if d.code == "no-content")
    if bundled and not hint:
        hint = "; --data names your plugins/EliteMobs folder"
    fail(f"there is no boss {target!r}{hint}", WRONG_USAGE)


def _warn_of_problems(content: Content, boss: BossDefinition) -> None:
    """Shows what is wrong with the boss's own files, and only counts the errors of the rest."""
    phases = (content.bosses[phase.boss] for phase in boss.phases)
    files = {boss.file, *(phase.file for phase in phases)}
    warn_of(d for d in content.diagnostics if d.file in files)
    elsewhere = (d for d in content.diagnostics if d.file not in files)
    if errors_elsewhere := sum(d.severity is Severity.ERROR for d in elsewhere):
        told = f"other files have {counted(errors_elsewhere, 'error')}; see `mobwright check`"
        console(stderr=True).print(line(("note: ", "cyan"), told))
