"""What a host asks of its storage, and what it gets back."""

from collections.abc import Sequence
from typing import Protocol

import attrs

from mobwright.model.persistence.records import LeaderboardRow, Profile, Record
from mobwright.model.protocol.effects import Save
from mobwright.model.protocol.inputs import Input


@attrs.frozen
class ProfileWanted:
    """Asks for a player's data. Answer with `ProfileLoaded`, once no other server holds it."""

    player: str
    name: str


@attrs.frozen
class ProfileReleased:
    player: str


@attrs.frozen
class PageWanted:
    key: str
    name: str


@attrs.frozen
class PlayerSought:
    ticket: int
    name: str


@attrs.frozen
class RankingWanted:
    ticket: int
    key: str
    board: str
    skip: int
    count: int


@attrs.frozen
class PageLoaded(Input):
    key: str
    name: str
    record: Record | None


@attrs.frozen
class PlayerFound(Input):
    """The answer to `PlayerSought`. `name` is the exact spelling, or None if nobody has it."""

    ticket: int
    name: str | None
    profile: Profile = attrs.Factory(Profile)


@attrs.frozen
class RankingFound(Input):
    ticket: int
    standings: tuple[LeaderboardRow, ...]


@attrs.frozen
class ProfileLost(Input):
    """Another server has taken the player over, so this one's copy is out of date."""

    player: str


@attrs.frozen
class StorageReport(Input):
    """Something that the operator must know, such as that the database is down."""

    message: str
    level: str = "error"


Request = Save | ProfileWanted | ProfileReleased | PageWanted | PlayerSought | RankingWanted


class Storage(Protocol):
    """Where a host's data is kept. Requests take effect in order, and neither method waits."""

    def request(self, request: Request) -> Input | None:
        """Returns the answer if it is ready. Otherwise return None, and give it in `answers`."""

    def answers(self) -> Sequence[Input]:
        """The answers that have become ready since the last call. The host asks every tick."""
