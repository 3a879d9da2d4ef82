from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from mobwright.model.persistence.records import LeaderboardRow
from mobwright.model.world.entities import Player

T = TypeVar("T")


class Profiles(Protocol):
    """Players' stored data. What one tick or one kill changes is saved together.

    The tick never waits for storage: a method with `then` calls it at once or on a later tick.
    """

    def is_loaded(self, player: Player) -> bool: ...

    def get(self, player: Player, cls: type[T]) -> T | None:
        """Their value of a `stored` class. None until it has loaded, or if it cannot be read."""

    def put(self, player: Player, value: object) -> None:
        """Replaces it. Refused whenever `get` gives None."""

    def look_up(
        self, name: str, cls: type[T], then: Callable[[tuple[str, T] | None], object]
    ) -> None:
        """Finds the last to join with this name, online or not: their exact name and value."""

    def rank(
        self,
        cls: type,
        board: str,
        then: Callable[[Sequence[LeaderboardRow]], object],
        *,
        skip: int = 0,
        count: int = 10,
    ) -> None:
        """Part of a leaderboard, best first, from the `scores` of a stored class."""


class Archive(Protocol):
    """The server's own stored data, in pages: values of a `stored` class, each with a name.

    A page is in memory from `open` to `close`. Its changes are saved together with the players'.
    """

    def open(self, cls: type[T], name: str = "", then: Callable[[T], object] | None = None) -> None:
        """Loads it if need be. Each `then` runs in its turn, with the value as it is by then.

        A page that cannot be read is reported and stays closed, and no `then` runs.
        """

    def get(self, cls: type[T], name: str = "") -> T | None:
        """None unless it is open."""

    def put(self, value: object, name: str = "") -> None:
        """Replaces an open page. One that equals the class's default takes no room."""

    def close(self, cls: type, name: str = "") -> None:
        """Frees its memory, after any `then` that is still waiting."""
