"""`mobwright run`."""

from typing import Annotated

import attrs
import typer

from mobwright.arena.bots import DEFAULT_REACTION_TICKS
from mobwright.arena.encounter import Encounter
from mobwright.arena.party import PartyError
from mobwright.arena.plan import PlanError, UnplayableError
from mobwright.cli import options
from mobwright.cli.output import (
    CONTENT_ERRORS,
    WRONG_USAGE,
    fail,
    warn_of,
)
from mobwright.cli.targets import find_target, warn_of_problems
from mobwright.cli.telling import tell_encounter
from mobwright.model.limits import MAX_LEVEL
from mobwright.runtime import settings_problems


def run(
    target: Annotated[
        str, typer.Argument(help="A boss's or a dungeon package's file name; .yml is optional.")
    ],
    data: options.Data = None,
    party: options.Party = None,
    party_file: options.PartyFile = None,
    level: Annotated[
        int | None, typer.Option(min=1, max=MAX_LEVEL, metavar="N", help="The bosses' level.")
    ] = None,
    difficulty: Annotated[
        str | None, typer.Option(metavar="NAME", help="Fight it in an instance of this difficulty.")
    ] = None,
    ticks: Annotated[
        int | None,
        typer.Option(
            min=1, metavar="N", help="When to stop. Default: 18000; dungeon 72000; practice 1200."
        ),
    ] = None,
    practice: Annotated[
        bool, typer.Option("--practice", help="Nobody's health falls below 1.")
    ] = False,
    idle: Annotated[bool, typer.Option("--idle", help="The bots do nothing.")] = False,
    reaction: Annotated[
        int, typer.Option(min=0, metavar="TICKS", help="How soon the bots evade.")
    ] = DEFAULT_REACTION_TICKS,
    brief: Annotated[
        bool, typer.Option("--brief", help="Health bars in place of ordinary blows, as in demo.")
    ] = False,
    explain: options.Explain = False,
    cosmetics: Annotated[
        bool, typer.Option("--cosmetics", help="Put particles, sounds and moves into the JSON.")
    ] = False,
    seed: options.Seed = 0,
    enable: options.Enable = None,
    disable: options.Disable = None,
    output: options.Formatting = options.Format.TEXT,
) -> None:
    """Play a boss or a dungeon with a party of bots; by default one bot at the target's level."""
    enable, disable = options.switches(enable, disable)
    members = options.party_of(party, party_file)
    content = options.load_content(data)
    plan = attrs.evolve(
        find_target(content, target, bundled=data is None),
        party=members,
        level=level,
        difficulty=difficulty,
        ticks=ticks,
        practice=practice,
        idle=idle,
        reaction_ticks=reaction,
    )
    warn_of_problems(content, plan.boss or plan.package)
    try:
        encounter = Encounter.hosted(
            content,
            plan,
            seed,
            enable=enable,
            disable=disable,
            explain=explain,
            cosmetics=cosmetics,
        )
        warn_of(settings_problems(encounter.host, content))
        tell_encounter(encounter, output, seed, explain=explain, brief=brief)
    except (PlanError, PartyError) as error:
        fail(str(error), WRONG_USAGE)
    except UnplayableError as error:
        fail(str(error), CONTENT_ERRORS)
