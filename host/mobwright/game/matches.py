from collections.abc import Sequence
from typing import Protocol

from mobwright.model.entities import Elite, Player
from mobwright.model.geometry import Location
from mobwright.model.matches import Dungeon, Match, Outcome


class Matches(Protocol):
    """A match waits, counts down, goes on, ends and closes. A world holds at most one.

    It ends in defeat by itself when nobody on its roster is left alive.
    """

    def open(
        self,
        world: str,
        *,
        start: Location | None = None,
        managed: bool = False,
        practice: bool = False,
        dungeon: Dungeon | None = None,
    ) -> Match: ...

    def admit(self, match: Match, players: Sequence[Player]) -> bool:
        """Puts all of them on the roster of a waiting match, or none."""

    def start(self, match: Match, countdown_ticks: int = 0, objective: Elite | None = None) -> None:
        """With an `objective`, that elite's death is victory."""

    def end(self, match: Match, outcome: Outcome | None) -> None: ...

    def leave(self, player: Player) -> None:
        """Takes them off the roster, and back to where they were admitted."""

    def close(self, match: Match) -> None:
        """Ends it if need be, and sends everyone back."""

    def of(self, player: Player) -> Match | None: ...

    def in_world(self, world: str) -> Match | None: ...

    def party(self, player: Player) -> Sequence[Player]:
        """Their whole party, themselves included."""

    def nearby_party(self, player: Player, at: Location) -> Sequence[Player]:
        """Those of their party who share in what happens at this place."""
