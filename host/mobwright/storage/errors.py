import contextlib
from collections.abc import Iterator

from sqlalchemy.exc import SQLAlchemyError


class StorageError(Exception):
    """Something cannot be read or stored. The message names it, the cause and what to do."""


def cause_of(error: Exception) -> str:
    """The driver's own words, without the statement and its values."""
    original = getattr(error, "orig", None) or error
    return str(original.args[-1] if original.args else type(original).__name__)


@contextlib.contextmanager
def failing_as(what: str) -> Iterator[None]:
    try:
        yield
    except (SQLAlchemyError, OSError) as error:
        raise StorageError(f"{what}: {cause_of(error)}") from error
