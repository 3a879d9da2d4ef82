"""`mobwright console`."""

import hashlib
import sys
import uuid
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mobwright.cli import options, stores
from mobwright.cli.render.terminal import WRONG_USAGE, fail, warn_of
from mobwright.content import Content
from mobwright.model.config.diagnostics import Severity
from mobwright.model.items.items import Item
from mobwright.model.protocol.inputs import PlayerInfo

if TYPE_CHECKING:
    from mobwright.cli.repl import Repl
    from mobwright.storage import Database

SERVER = "console"
"""Its loot and its worlds are kept apart from a live server's."""

_LONGEST_NAME = 60


def console(
    player: Annotated[str, typer.Option(metavar="NAME", help="Whose progress to use.")] = "admin",
    data: options.Data = None,
    state: stores.State = stores.DEFAULT_STATE,
    explain: options.Explain = False,
    seed: options.Seed = 0,
    enable: options.Enable = None,
    disable: options.Disable = None,
) -> None:
    """Join the arena as an administrator, with saved progress, and type chat commands.

    A bot fights for you; /do has what else a player does. With a script on standard input, each
    line waits for what it started, unless it ends in " &".
    """
    from mobwright.arena.console import ConsoleSession
    from mobwright.cli.repl import Repl
    from mobwright.storage import Database

    if not 0 < len(player.strip()) <= _LONGEST_NAME:
        fail(f"--player takes a name of 1 to {_LONGEST_NAME} characters", WRONG_USAGE)
    enable, disable = options.switches(enable, disable)
    content = options.load_content(data)
    url = stores.chosen_database(content).url
    warn_of(d for d in content.diagnostics if d.severity is Severity.ERROR)

    def reload(previous: Content) -> Content:
        return Content.load(data, previous=previous) if data and data.is_dir() else previous

    with stores.storage_errors(), Database(state, url, SERVER) as database:
        info, loot = _known_as(database, player.strip())
        session = ConsoleSession(
            content,
            info,
            database,
            reload,
            loot=loot,
            seed=seed,
            enable=enable,
            disable=disable,
            explain=explain,
        )
        with Repl(session, info, database, state, explain) as repl:
            if sys.stdin.isatty():
                _converse(repl, state)
            else:
                for line in typer.get_text_stream("stdin", "utf-8-sig", "replace"):
                    if not repl.run_line(line):
                        break
                repl.run_to_the_end()


def _converse(repl: "Repl", state: Path) -> None:
    import asyncio

    from mobwright.cli.prompt import converse

    asyncio.run(converse(repl, state / "console-history"))


def _known_as(database: "Database", name: str) -> tuple[PlayerInfo, list[Item]]:
    """A new name gets the UUID that a server in offline mode would give it."""
    from mobwright.storage import grants, names

    digest = hashlib.md5(f"OfflinePlayer:{name}".encode(errors="replace"), usedforsecurity=False)
    with database.site.transaction() as db:
        offline = str(uuid.UUID(bytes=digest.digest(), version=3)), name
        player_id, name = names.bearer(db, name) or offline
        owed = grants.owed(db, SERVER, grants.GrantsWanted(player_id))
    return PlayerInfo(name, id=player_id, operator=True), [it.item for it in owed.grants]
