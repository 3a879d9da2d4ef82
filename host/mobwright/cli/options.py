"""The options that several commands share."""

import contextlib
import enum
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from mobwright.arena.bots.party import Member, PartyError, parse_party
from mobwright.arena.bots.party_file import load_party
from mobwright.arena.encounters.plan import PlanError, UnplayableError
from mobwright.cli.render.terminal import CONTENT_ERRORS, WRONG_USAGE, complain, fail
from mobwright.content import Content
from mobwright.hosting.discovery import UnknownPluginError, wanted_plugins
from mobwright.model.config.settings import PluginChoice
from mobwright.model.limits import MAX_LEVEL


class Format(enum.StrEnum):
    TEXT = "text"
    JSON = "json"


Boss = Annotated[str, typer.Argument(help="A boss's file name; .yml is optional.")]
Target = Annotated[
    str, typer.Argument(help="A boss's or a dungeon package's file name; .yml is optional.")
]
Data = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="A plugins/EliteMobs folder. Default: the bundled content."),
]
Seed = Annotated[int, typer.Option(metavar="N", help="The same seed plays the same fight.")]
Enable = Annotated[
    list[str] | None, typer.Option(metavar="NAME", help="Turn a plugin on. May be repeated.")
]
Disable = Annotated[
    list[str] | None, typer.Option(metavar="NAME", help="Turn a plugin off. May be repeated.")
]
Formatting = Annotated[Format, typer.Option("--format", case_sensitive=False, help="How to print.")]
Party = Annotated[
    str | None,
    typer.Option(metavar="SPEC", help="The bots, as in 10,10,12 or paladin:30,cleric:30."),
]
PartyFile = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="The bots in YAML, with their gear and bonuses."),
]
Level = Annotated[
    int | None, typer.Option(min=1, max=MAX_LEVEL, metavar="N", help="The bosses' level.")
]
Difficulty = Annotated[
    str | None, typer.Option(metavar="NAME", help="Fight it in an instance of this difficulty.")
]
Ticks = Annotated[
    int | None,
    typer.Option(
        min=1, metavar="N", help="When to stop. Default: 18000; dungeon 72000; practice 1200."
    ),
]
Practice = Annotated[bool, typer.Option("--practice", help="Nobody's health falls below 1.")]
Idle = Annotated[bool, typer.Option("--idle", help="The bots do nothing.")]
Reaction = Annotated[int, typer.Option(min=0, metavar="TICKS", help="How soon the bots evade.")]
Explain = Annotated[
    bool, typer.Option("--explain", help="Show each hit's steps, and the plugin behind each.")
]


def load_content(data: Path | None, option: str = "--data") -> Content:
    try:
        return Content.load(data) if data else Content.bundled()
    except OSError as error:
        fail(f"{error}; {option} takes a folder such as plugins/EliteMobs", WRONG_USAGE)


def party_of(party: str | None, file: Path | None) -> tuple[Member, ...]:
    """Empty if neither option is given."""
    if party is not None and file:
        fail("--party and --party-file both name the bots; leave one out", WRONG_USAGE)
    try:
        return load_party(file) if file else () if party is None else parse_party(party)
    except PartyError as error:
        *others, last = str(error).split("\n")
        for problem in others:
            complain(problem)
        fail(last, WRONG_USAGE)


@contextlib.contextmanager
def refusing_bad_plans() -> Iterator[None]:
    """Ends the command if an encounter cannot be made or played."""
    try:
        yield
    except (PlanError, PartyError) as error:
        fail(str(error), WRONG_USAGE)
    except UnplayableError as error:
        fail(str(error), CONTENT_ERRORS)


def switches(enable: list[str] | None, disable: list[str] | None) -> tuple[list[str], list[str]]:
    """The plugins to turn on and off, once their names are known to be good."""
    try:
        wanted_plugins(PluginChoice(), enable or [], disable or [])
    except UnknownPluginError as error:
        fail(str(error), WRONG_USAGE)
    return enable or [], disable or []
