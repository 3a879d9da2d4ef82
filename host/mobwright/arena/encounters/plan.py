"""What is to be played, and on which difficulty. A plan can be sent to another process."""

import attrs

from mobwright.arena.bots.party import MAX_BOT_LEVEL, Member
from mobwright.arena.bots.proficiency import DEFAULT_LEVEL, Level
from mobwright.model.config.diagnostics import suggestion
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.definitions.packages import Difficulty, PackageDefinition
from mobwright.model.rules.matches import Dungeon
from mobwright.model.text import unstyled
from mobwright.sites.site import Site

BOSS_TICKS = 18_000
DUNGEON_TICKS = 72_000
PRACTICE_TICKS = 1_200

_DYNAMIC_LEVEL = 10
_STANDARD = (Difficulty("normal", "0"), Difficulty("hard", "1"), Difficulty("mythic", "2"))
"""For a boss that belongs to no package."""


class PlanError(ValueError):
    """The plan asks for something that its target or its host does not have."""


class UnplayableError(ValueError):
    """The target's files are at fault, or a plugin has turned the party away."""


@attrs.frozen(kw_only=True)
class Plan:
    """Its target is a `boss` or a `package`."""

    boss: BossDefinition | None = None
    package: PackageDefinition | None = None
    party: tuple[Member, ...] = ()
    """By default one bot against a boss, and a full party in a dungeon, at the foes' level."""
    level: int | None = None
    difficulty: str | None = None
    """With one, even a boss that is not `instanced` is fought in an instance."""
    ticks: int | None = None
    practice: bool = False
    idle: bool = False
    skill: Level = DEFAULT_LEVEL
    reaction_ticks: int | None = None
    """In place of that of each bot's skill."""
    site: Site | None = None
    """The target's world. `sited` finds it."""
    flat: bool = False
    why_flat: str | None = None
    """Unless that was asked for."""

    @property
    def last_tick(self) -> int:
        usual = DUNGEON_TICKS if self.package else BOSS_TICKS
        return self.ticks or (PRACTICE_TICKS if self.practice else usual)

    @property
    def dynamic_level(self) -> int:
        """The level of a target that has none of its own."""
        return self.level or max((member.level for member in self.party), default=_DYNAMIC_LEVEL)

    def party_against(self, own_level: int | None) -> tuple[Member, ...]:
        level = self.level or own_level or self.dynamic_level
        return self.party or (Member("bot-1", min(level, MAX_BOT_LEVEL)),)


class DifficultyError(PlanError):
    pass


def dungeon_at(
    package: PackageDefinition | None, difficulty: str | None, target: str = "this boss"
) -> Dungeon:
    """On the difficulty of this name, or by default the first."""
    offered = package.difficulties if package else _STANDARD
    by_name = {unstyled(entry.name).strip().lower(): entry for entry in reversed(offered)}
    if difficulty is None:
        return Dungeon(offered, offered[0] if offered else None, package)
    if difficulty.strip().lower() not in by_name:
        names = ", ".join(reversed(by_name)) or "none"
        hint = suggestion(difficulty.strip().lower(), by_name) or f"; {target} has {names}"
        raise DifficultyError(f"there is no difficulty {difficulty!r}{hint}")
    return Dungeon(offered, by_name[difficulty.strip().lower()], package)
