from collections.abc import Callable, Sequence
from typing import Protocol

from mobwright.model.definitions.packages import PackageDefinition
from mobwright.model.protocol.instances import Blueprint, WorldCopied
from mobwright.model.rules.matches import BossPost, Dungeon, Match, ObjectiveBoss, Outcome
from mobwright.model.world.entities import Elite, Player
from mobwright.model.world.geometry import Location


class Matches(Protocol):
    """Dungeon runs, trials and other fights that have a roster. A world holds at most one.

    A match waits, counts down, runs, ends and closes. It is lost when its whole roster is dead.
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
        """Cancels a copy that is not ready yet. Its `then` is never called."""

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
        """Opens a match, unless a plugin forbids it. In a copied world it is always `managed`."""

    def admit(
        self, match: Match, players: Sequence[Player], provided: Callable[[], bool] | None = None
    ) -> bool:
        """Adds all of the players to a waiting match's roster, or none. It moves nobody.

        `provided` is a further condition, tested before and after plugins are asked.
        """

    def watch(self, match: Match, player: Player) -> bool:
        """Admits a spectator from outside, and takes them to the match's start."""

    def bench(self, player: Player) -> None:
        """Makes a player on a roster a spectator, until they are recalled or leave."""

    def recall(self, player: Player, at: Location) -> None:
        """Brings a benched player back, alive and at full health."""

    def start(self, match: Match, countdown_ticks: int = 0, objective: Elite | None = None) -> None:
        """Starts the match. Killing `objective` wins it, even if that happens before the start."""

    def add_objective(self, match: Match, elite: Elite) -> ObjectiveBoss:
        """Makes an elite an objective. If it vanishes alive, it returns after 100 ticks.

        Leaving the world counts as vanishing. Five instant losses in a row call the match off.
        """

    def await_objective(self, match: Match, post: BossPost, level: int | None) -> ObjectiveBoss:
        """Like `add_objective`, for a boss that will first spawn in 100 ticks."""

    def drop_objective(self, match: Match, objective: ObjectiveBoss) -> None:
        """Stops the objective from returning."""

    def call_off(self, match: Match, reason: str) -> None:
        """Ends a match that cannot be won, with no outcome. Players and the log get the reason."""

    def end(self, match: Match, outcome: Outcome | None, reason: str | None = None) -> None:
        """Ends the match. With no `outcome`, the `reason` is kept as its `called_off`."""

    def leave(self, player: Player) -> None:
        """Returns the player to where they were admitted. A managed match also revives them."""

    def close(self, match: Match) -> None:
        """Ends the match if it is still running, and sends everyone back."""

    def of(self, player: Player) -> Match | None:
        """The match that the player is playing in or watching."""

    def way_out(self, world: str) -> Location:
        """Where to send a player who should not be in this copied world."""

    def in_world(self, world: str) -> Match | None: ...

    def party(self, player: Player) -> Sequence[Player]:
        """Their whole party, themselves included."""

    def nearby_party(self, player: Player, at: Location) -> Sequence[Player]:
        """Those of their party who share in what happens at this place."""
