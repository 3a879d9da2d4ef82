"""What is to be played. It is plain data, which can be sent to another process."""

import attrs

from mobwright.arena.bots.bot import DEFAULT_REACTION_TICKS
from mobwright.arena.bots.party import MAX_BOT_LEVEL, Member
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.definitions.packages import PackageDefinition

BOSS_TICKS = 18_000
DUNGEON_TICKS = 72_000
PRACTICE_TICKS = 1_200

_DYNAMIC_LEVEL = 10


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
    """By default one bot at the target's level."""
    level: int | None = None
    difficulty: str | None = None
    """With one, even a boss that is not `instanced` is fought in an instance."""
    ticks: int | None = None
    practice: bool = False
    idle: bool = False
    reaction_ticks: int = DEFAULT_REACTION_TICKS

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
