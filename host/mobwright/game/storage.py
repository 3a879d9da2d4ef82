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
        """The player's value of a `stored` class. None until it loads, or if it is unreadable."""

    def put(self, player: Player, value: object) -> None:
        """Replaces the player's value of that class. It is refused while `get` gives None."""

    def look_up(
        self, name: str, cls: type[T], then: Callable[[tuple[str, T] | None], object]
    ) -> None:
        """Finds the last player to join with this name, even offline, and their stored value."""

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
    """Server data: stored values that belong to no player. Each is a named page.

    A page is in memory from `open` to `close`. Its changes are saved together with the players'.
    """

    def open(self, cls: type[T], name: str = "", then: Callable[[T], object] | None = None) -> None:
        """Loads a page if necessary. Each `then` is called in order, with the current value.

        A page that cannot be read is reported and stays closed, and no `then` runs.
        """

    def get(self, cls: type[T], name: str = "") -> T | None:
        """The page's value, or None if it is not open."""

    def put(self, value: object, name: str = "") -> None:
        """Replaces an open page. A value that equals the class's default takes no storage."""

    def close(self, cls: type, name: str = "") -> None:
        """Frees the page's memory, after any `then` that is still waiting."""
