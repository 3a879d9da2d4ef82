"""`mobwright backup` and `mobwright restore`."""

import time
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from mobwright.cli import options, stores
from mobwright.cli.output import WRONG_USAGE, console, counted, fail, line, print_json

_NOUNS = {"players": "player", "records": "record", "pages": "page", "grants": "item"}


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file to write.")],
    data: options.Data = None,
    state: stores.State = stores.DEFAULT_STATE,
    output: options.Formatting = options.Format.TEXT,
) -> None:
    """Copy all stored data into one file. Servers may go on playing."""
    from mobwright.storage.backups import back_up

    content = options.load_content(data)
    if not stores.is_begun(state, content):
        hint = "name its folder with --state, or the folder of mobwright.yml with --data"
        fail(f"there is no database in {state}; {hint}", WRONG_USAGE)
    with stores.opened(state, content) as site:
        _report(back_up(site, file), f"from {site.name} to {file}", output)


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="What `mobwright backup` wrote.")],
    data: options.Data = None,
    state: stores.State = stores.DEFAULT_STATE,
    output: options.Formatting = options.Format.TEXT,
) -> None:
    """Replace all stored data with a backup, which may be of another kind of database.

    What is replaced is first backed up into the state folder. It is refused while a server runs.
    """
    from mobwright.storage import backups

    spare = state / f"before-restore-{time.time_ns() // 10**6}.db"
    with stores.opened(state, options.load_content(data)) as site:
        _report(backups.restore(site, file, spare), f"from {file} to {site.name}", output)
    if spare.exists():
        console(stderr=True).print(line(f"What it held before is in {spare}."))


def _report(counts: Counter[str], way: str, output: options.Format) -> None:
    if output is options.Format.JSON:
        print_json({table: counts[table] for table in _NOUNS})
    else:
        *others, last = (counted(counts[table], noun) for table, noun in _NOUNS.items())
        console().print(line(f"Copied {', '.join(others)} and {last} {way}."))
