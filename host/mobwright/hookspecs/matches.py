"""Matches: dungeon runs, trials and test fights."""

from mobwright.hookspecs.markers import hookspec
from mobwright.model.protocol.instances import Teleport, WorldCopy
from mobwright.model.rules.matches import Admission, Match, MatchOpening
from mobwright.model.world.entities import Player


@hookspec
def before_world_copy(copy: WorldCopy) -> None:
    """A world is about to be made for a match."""


@hookspec
def before_match_open(opening: MatchOpening) -> None:
    """A match is about to open. Its world is ready, and nobody has been admitted."""


@hookspec
def before_match_join(admission: Admission) -> None:
    """A player is about to join. A group is asked one by one, so they may still be turned away."""


@hookspec
def after_match_join(match: Match, player: Player) -> None:
    """A player has been added to a match's roster."""


@hookspec
def after_match_start(match: Match) -> None:
    """A match's countdown is over, and it has begun."""


@hookspec
def after_match_end(match: Match) -> None:
    """A match that had started is over, with or without an `outcome`."""


@hookspec
def after_match_leave(match: Match, player: Player) -> None:
    """A player has left the roster. It is not sent for a death, or for a spectator from outside."""


@hookspec
def after_match_close(match: Match) -> None:
    """Everyone has left a match, and its world is free."""


@hookspec
def after_world_delete(world: str) -> None:
    """The driver has deleted a world that it had copied."""


@hookspec
def before_teleport(teleport: Teleport) -> None:
    """A player is about to teleport by the server's means, such as `/tp`, and not by the rules."""
