"""What the commands that keep data share: the state folder, and the choice of database."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mobwright.cli.render.terminal import CONTENT_ERRORS, fail, warn_of
from mobwright.content import Content
from mobwright.model.config.diagnostics import Severity
from mobwright.model.config.settings import OWN_SETTINGS_FILE, DatabaseChoice, HostSettings

if TYPE_CHECKING:
    from mobwright.storage.site import Site

DEFAULT_STATE = Path("mobwright-state")

State = Annotated[
    Path, typer.Option(metavar="DIR", help="The folder of the database. It is made if need be.")
]


def chosen_database(content: Content) -> DatabaseChoice:
    """A slip in these settings would open an empty database, and all progress would seem lost."""
    problems = content.settings_diagnostics([HostSettings])
    if doubts := [
        it for it in problems if it.severity is Severity.ERROR or it.code == "unknown-key"
    ]:
        warn_of(doubts)
        fail(f"mend {OWN_SETTINGS_FILE} first, since it says where the data is", CONTENT_ERRORS)
    return content.settings(HostSettings).database


@contextlib.contextmanager
def storage_errors() -> Iterator[None]:
    from mobwright.storage import StorageError

    try:
        yield
    except StorageError as error:
        fail(str(error), CONTENT_ERRORS)


@contextlib.contextmanager
def opened(state: Path, content: Content) -> Iterator["Site"]:
    from mobwright.storage.site import Site

    with storage_errors(), contextlib.closing(Site(state, chosen_database(content).url)) as site:
        yield site


def is_begun(state: Path, content: Content) -> bool:
    """Whether opening it would find a database, and not make one."""
    from mobwright.storage.site import FILE_NAME

    return bool(chosen_database(content).url.strip()) or (state / FILE_NAME).exists()
