"""A fight with a roster and an end: a dungeon run, a trial, a test."""

import enum
from collections.abc import Iterable, Sequence

import attrs

from mobwright.model.definitions import Catalogue
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.definitions.packages import Difficulty, PackageDefinition
from mobwright.model.rules.events import Cancellable
from mobwright.model.text import unstyled
from mobwright.model.world.entities import Elite, GameMode, Payload, Player
from mobwright.model.world.geometry import Location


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


RETURN_TICKS = 100
"""How long a match waits for an objective that has gone unkilled."""
REVIVAL_BANNER = Payload(material="RED_BANNER")
"""Marks the entity that revives a fallen player when it is hit."""


@attrs.frozen
class Dungeon:
    """The package and difficulty of a match that is a dungeon run. Only plugins act on it."""

    difficulties: tuple[Difficulty, ...]
    difficulty: Difficulty | None
    package: PackageDefinition | None = None
    level: int | None = None
    """The level that was chosen for a dynamic dungeon."""
    party_level: int | None = None
    """The combat level of whoever opened it."""

    def level_of(self, boss: BossDefinition) -> int | None:
        """The level to spawn it at; None for its file's own."""
        return self.level or (None if boss.level else self.party_level)

    @property
    def protected(self) -> bool:
        return self.package is None or self.package.protect


@attrs.frozen
class BossPost:
    """A place at which one of a dungeon's bosses appears."""

    boss: BossDefinition
    location: Location


def boss_posts(content: Catalogue, package: PackageDefinition, world: str) -> list[BossPost]:
    """Where the package's bosses spawn in `world`, which is a copy of its blueprint."""
    return [
        BossPost(boss, location.in_world(world))
        for boss in content.bosses.values()
        if boss.is_regional_boss and boss.instanced
        for location in boss.spawn_locations
        if location.world == package.world_name
    ]


@attrs.define(eq=False)
class ObjectiveBoss:
    """A boss that must be killed to win. If it vanishes alive, it respawns at its post."""

    post: BossPost
    level: int | None
    elite: Elite | None = None
    """The elite that was last spawned for it."""
    due_tick: int | None = None
    """When it returns, while it is away."""
    returns: int = 0
    """How often the match has had to spawn it."""
    returned_tick: int = 0
    brief_stays: int = 0
    """How many times in a row it has vanished just after respawning."""


@attrs.define(eq=False, kw_only=True)
class Match:
    id: str
    world: str
    managed: bool = False
    """The world is the match's own, as a dungeon's is: it is emptied when the match closes."""
    practice: bool = False
    """Nobody's health falls below 1."""
    staged: bool = False
    """The driver places its bosses."""
    dungeon: Dungeon | None = None
    difficulty_id: int = 0
    """The ID (0, 1 or 2) that `difficultyID` filters see in a managed match with no dungeon."""
    start: Location | None = None
    """Where the roster is taken when the countdown ends."""
    objective: Elite | None = None
    objective_bosses: list[ObjectiveBoss] = attrs.Factory(list)
    """Those that are alive or about to return, `objective` among them."""
    called_off: str | None = None
    """Why it could not be won, if it was ended for that."""
    state: MatchState = MatchState.WAITING
    outcome: Outcome | None = None
    roster: list[Player] = attrs.Factory(list)
    starting_roster: tuple[Player, ...] = ()
    watchers: list[Player] = attrs.Factory(list)
    """Spectators from outside."""
    return_points: dict[str, Location] = attrs.Factory(dict)
    """Where each player stood when admitted, by id."""

    @property
    def standing(self) -> list[Player]:
        """The players on the roster who are alive and not spectating."""
        return [it for it in self.roster if it.alive and it.game_mode is not GameMode.SPECTATOR]

    @property
    def is_over(self) -> bool:
        return self.state in (MatchState.ENDED, MatchState.CLOSED)


@attrs.define(kw_only=True)
class MatchOpening(Cancellable):
    """A match that is about to be opened."""

    match: Match


@attrs.define(kw_only=True)
class Admission(Cancellable):
    """A player who is about to enter a match. Cancelling it turns the whole group away."""

    match: Match
    player: Player
    watching: bool = False


_STANDARD_WORDS = {"normal", "mythic"}
_LEGACY_WORDS = {"easy", "medium"}
_TIERS = {"0": "0", "normal": "0", "easy": "0", "1": "1", "medium": "1", "2": "2", "mythic": "2"}


class DifficultyScheme:
    """Resolves one package's difficulty IDs. If it has easy or medium, hard may be the top tier."""

    def __init__(self, difficulties: Sequence[Difficulty]) -> None:
        entries = [(_plain(entry.id), _plain(entry.name)) for entry in difficulties]
        ids, names = {id_ for id_, _ in entries}, {name for _, name in entries}
        deciding = ids if ids & (_STANDARD_WORDS | _LEGACY_WORDS) else names
        legacy = deciding & _LEGACY_WORDS and not deciding & _STANDARD_WORDS
        known = {**_TIERS, "hard": "2" if legacy else "1"}
        tiers = ((id_, known.get(id_) or known.get(name)) for id_, name in entries)
        self._tiers = known | {id_: tier for id_, tier in tiers if id_ and tier}

    def resolve(self, written: str | None) -> str:
        """`0`, `1` or `2`; or the ID itself, if it stands for no tier."""
        return self._tiers.get(_plain(written), _plain(written))

    def id_of(self, difficulty: Difficulty) -> str:
        return self.resolve(
            self.resolve(difficulty.name) if difficulty.id is None else difficulty.id
        )

    def matches(self, difficulty: Difficulty | None, filter_ids: Iterable[str]) -> bool:
        chosen = self.id_of(difficulty) if difficulty else ""
        return bool(chosen) and chosen in map(self.resolve, filter_ids)


def _plain(written: str | None) -> str:
    return unstyled(written or "").strip().lower()
