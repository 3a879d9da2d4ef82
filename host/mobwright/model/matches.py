"""A fight with a roster and an end: a dungeon run, a trial, a test."""

import enum

import attrs

from mobwright.model.definitions.packages import Difficulty, PackageDefinition
from mobwright.model.entities import Elite, Payload, Player
from mobwright.model.events import Cancellable
from mobwright.model.geometry import Location


class MatchState(enum.StrEnum):
    WAITING = "waiting"
    STARTING = "starting"
    ONGOING = "ongoing"
    ENDED = "ended"
    CLOSED = "closed"


class Outcome(enum.StrEnum):
    VICTORY = "victory"
    DEFEAT = "defeat"
    TIMEOUT = "timeout"


REVIVAL_BANNER = Payload(material="RED_BANNER")
"""Marks the entity that revives a fallen player when it is hit."""


@attrs.frozen
class Dungeon:
    """What makes a match an instance. The engine ignores it: its rules are a plugin's."""

    difficulties: tuple[Difficulty, ...]
    difficulty: Difficulty | None
    package: PackageDefinition | None = None

    @property
    def protected(self) -> bool:
        return self.package is None or self.package.protect


@attrs.define(eq=False, kw_only=True)
class Match:
    id: str
    world: str
    managed: bool = False
    """The world is the match's own, as a dungeon's is: it is emptied when the match closes."""
    practice: bool = False
    """Nobody's health falls below 1."""
    dungeon: Dungeon | None = None
    start: Location | None = None
    """Where the roster is taken when the countdown ends."""
    objective: Elite | None = None
    state: MatchState = MatchState.WAITING
    outcome: Outcome | None = None
    roster: list[Player] = attrs.Factory(list)
    return_points: dict[str, Location] = attrs.Factory(dict)
    """Where each player stood when admitted, by id."""


@attrs.define(kw_only=True)
class Admission(Cancellable):
    """A player who is about to enter a match. Cancelling it turns the whole group away."""

    match: Match
    player: Player
