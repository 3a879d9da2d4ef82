"""Matches: dungeon runs, trials and test fights."""

from mobwright.hookspecs.markers import hookspec
from mobwright.model.entities import Player
from mobwright.model.matches import Admission, Match


@hookspec
def before_match_join(admission: Admission) -> None:
    """Asked for each of a group in turn, so it may be seen for a player who never enters."""


@hookspec
def after_match_join(match: Match, player: Player) -> None:
    """They are on the roster."""


@hookspec
def after_match_start(match: Match) -> None:
    """The countdown is over."""


@hookspec
def after_match_end(match: Match) -> None:
    """A match that had started is over, with or without an `outcome`."""


@hookspec
def after_match_leave(match: Match, player: Player) -> None:
    """They are off the roster."""


@hookspec
def after_match_close(match: Match) -> None:
    """Everyone has left, and its world is free."""
