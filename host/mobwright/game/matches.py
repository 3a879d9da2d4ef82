from collections.abc import Callable, Sequence
from typing import Protocol

from mobwright.model.definitions.packages import PackageDefinition
from mobwright.model.protocol.instances import Blueprint, WorldCopied
from mobwright.model.rules.matches import BossPost, Dungeon, Match, ObjectiveBoss, Outcome
from mobwright.model.world.entities import Elite, Player
from mobwright.model.world.geometry import Location


class Matches(Protocol):
    """A match waits, counts down, goes on, ends and closes. A world holds at most one.

    It ends in defeat by itself when nobody on its roster is left alive.
    """

    def copy_world(
        self,
        blueprint: Blueprint,
        then: Callable[[WorldCopied], object],
        package: PackageDefinition | None = None,
    ) -> str:
        """Asks the driver for a world, and returns its name: the blueprint's, `_` and a number.

        `then` is called on a later tick, also after a failure. Unless it opens a match there, the
        world is deleted at once; otherwise 600 ticks after that match has closed.
        """

    def revoke_copy(self, world: str) -> None:
        """Gives up a copy that has not come yet. Its `then` is never called."""

    def open(
        self,
        world: str,
        *,
        start: Location | None = None,
        managed: bool = False,
        practice: bool = False,
        dungeon: Dungeon | None = None,
        difficulty_id: int = 0,
    ) -> Match:
        """One in a copied world is always `managed`. Refused if a plugin forbids it."""

    def admit(
        self, match: Match, players: Sequence[Player], provided: Callable[[], bool] | None = None
    ) -> bool:
        """Puts all of them on the roster of a waiting match, or none. It moves nobody.

        `provided` is a further condition, tested before and after plugins have had their say.
        """

    def watch(self, match: Match, player: Player) -> bool:
        """Admits a spectator from outside, and takes them to the match's start."""

    def bench(self, player: Player) -> None:
        """Makes a spectator of one who is on a roster, until they are recalled or leave."""

    def recall(self, player: Player, at: Location) -> None:
        """Brings a benched player back, alive and at full health."""

    def start(self, match: Match, countdown_ticks: int = 0, objective: Elite | None = None) -> None:
        """With an `objective`, that elite's death is victory: at the start, if it dies earlier."""

    def add_objective(self, match: Match, elite: Elite) -> ObjectiveBoss:
        """Until it dies, it returns at its spawn 100 ticks after it has vanished or left the world.

        If it vanishes at once five times in a row, the match is called off.
        """

    def await_objective(self, match: Match, post: BossPost, level: int | None) -> ObjectiveBoss:
        """As `add_objective`, for a boss that is to make its first appearance in 100 ticks."""

    def drop_objective(self, match: Match, objective: ObjectiveBoss) -> None:
        """It returns no more."""

    def call_off(self, match: Match, reason: str) -> None:
        """Ends one that cannot be won, with no outcome. Its players and the log are told why."""

    def end(self, match: Match, outcome: Outcome | None, reason: str | None = None) -> None:
        """With no `outcome`, the `reason` is kept as the match's `called_off`."""

    def leave(self, player: Player) -> None:
        """Takes them back to where they were admitted; alive, if the match is managed."""

    def close(self, match: Match) -> None:
        """Ends it if need be, and sends everyone back."""

    def of(self, player: Player) -> Match | None:
        """The one that they play in or watch."""

    def way_out(self, world: str) -> Location:
        """Where to send one who has no business in a copied world."""

    def in_world(self, world: str) -> Match | None: ...

    def party(self, player: Player) -> Sequence[Player]:
        """Their whole party, themselves included."""

    def nearby_party(self, player: Player, at: Location) -> Sequence[Player]:
        """Those of their party who share in what happens at this place."""
