"""The options that several commands share, and the content, bots and database that they name."""

import contextlib
import enum
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mobwright.arena.bots.party import Member, PartyError, parse_party
from mobwright.arena.bots.party_file import load_party
from mobwright.arena.bots.proficiency import Level as BotLevel
from mobwright.arena.encounters.plan import PlanError, UnplayableError
from mobwright.cli.render.terminal import CONTENT_ERRORS, complain, fail, failing_on, warn_of
from mobwright.content import Content
from mobwright.hosting.discovery import UnknownPluginError, wanted_plugins
from mobwright.model.config.diagnostics import Severity
from mobwright.model.config.settings import (
    OWN_SETTINGS_FILE,
    DatabaseChoice,
    HostSettings,
    PluginChoice,
)
from mobwright.model.limits import MAX_LEVEL

if TYPE_CHECKING:
    from mobwright.storage.site import Site

DEFAULT_STATE = Path("mobwright-state")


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
State = Annotated[
    Path, typer.Option(metavar="DIR", help="The folder of the database. It is made if need be.")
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
    Path | None, typer.Option(metavar="FILE", help="The bots in YAML, with their gear and tactics.")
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
Flat = Annotated[
    bool, typer.Option("--flat", help="Play on a flat floor, even if the target has a world.")
]
Worlds = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        exists=True,
        file_okay=False,
        help="A folder of world folders, such as a server's own.",
    ),
]
BotSkill = Annotated[
    BotLevel, typer.Option("--skill", case_sensitive=False, help="How well the bots play.")
]
Reaction = Annotated[
    int | None,
    typer.Option(min=0, metavar="TICKS", help="How soon the bots evade. Default: by their skill."),
]
Explain = Annotated[
    bool, typer.Option("--explain", help="Show each hit's steps, and the plugin behind each.")
]


def load_content(data: Path | None, option: str = "--data") -> Content:
    try:
        return Content.load(data) if data else Content.bundled()
    except OSError as error:
        fail(f"{error}; {option} takes a folder such as plugins/EliteMobs")


def party_of(party: str | None, file: Path | None) -> tuple[Member, ...]:
    """Empty if neither option is given."""
    if party is not None and file:
        fail("--party and --party-file both name the bots; leave one out")
    try:
        return load_party(file) if file else () if party is None else parse_party(party)
    except PartyError as error:
        *others, last = str(error).split("\n")
        for problem in others:
            complain(problem)
        fail(last)


@contextlib.contextmanager
def refusing_bad_plans() -> Iterator[None]:
    """Ends the command if an encounter cannot be made or played."""
    with failing_on(PlanError, PartyError), failing_on(UnplayableError, status=CONTENT_ERRORS):
        yield


def switches(enable: list[str] | None, disable: list[str] | None) -> tuple[list[str], list[str]]:
    """The plugins to turn on and off, once their names are known to be good."""
    with failing_on(UnknownPluginError):
        wanted_plugins(PluginChoice(), enable or [], disable or [])
    return enable or [], disable or []


def chosen_database(content: Content) -> DatabaseChoice:
    """Fails on a mistake in these settings, which would open an empty database instead."""
    problems = content.settings_diagnostics([HostSettings])
    if doubts := [
        it for it in problems if it.severity is Severity.ERROR or it.code == "unknown-key"
    ]:
        warn_of(doubts)
        fail(f"mend {OWN_SETTINGS_FILE} first, since it says where the data is", CONTENT_ERRORS)
    return content.settings(HostSettings).database


def storage_errors() -> contextlib.AbstractContextManager[None]:
    from mobwright.storage import StorageError

    return failing_on(StorageError, status=CONTENT_ERRORS)


@contextlib.contextmanager
def opened(state: Path, content: Content) -> Iterator["Site"]:
    from mobwright.storage.site import Site

    with storage_errors(), contextlib.closing(Site(state, chosen_database(content).url)) as site:
        yield site


def is_begun(state: Path, content: Content) -> bool:
    """Whether opening it would find a database, and not make one."""
    from mobwright.storage.site import FILE_NAME

    return bool(chosen_database(content).url.strip()) or (state / FILE_NAME).exists()
