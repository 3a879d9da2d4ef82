"""The options that several commands share."""

import enum
from pathlib import Path
from typing import Annotated

import typer

from mobwright.arena.party import Member, PartyError, parse_party
from mobwright.arena.party_file import load_party
from mobwright.cli.output import WRONG_USAGE, complain, fail
from mobwright.content import Content
from mobwright.hosting.discovery import UnknownPluginError, wanted_plugins
from mobwright.model.settings import PluginChoice


class Format(enum.StrEnum):
    TEXT = "text"
    JSON = "json"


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
Explain = Annotated[
    bool, typer.Option("--explain", help="Show each hit's steps, and the plugin behind each.")
]


def load_content(data: Path | None) -> Content:
    try:
        return Content.load(data) if data else Content.bundled()
    except OSError as error:
        fail(f"{error}; --data takes a folder such as plugins/EliteMobs", WRONG_USAGE)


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


def switches(enable: list[str] | None, disable: list[str] | None) -> tuple[list[str], list[str]]:
    """The plugins to turn on and off, once their names are known to be good."""
    try:
        wanted_plugins(PluginChoice(), enable or [], disable or [])
    except UnknownPluginError as error:
        fail(str(error), WRONG_USAGE)
    return enable or [], disable or []
