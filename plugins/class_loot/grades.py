"""How good a boss's class loot is: its rank, and the tier of its difficulty."""

import enum

import attrs

from mobwright import BossDefinition

AUTO = "AUTO"


class Rank(enum.StrEnum):
    TRASH = "TRASH"
    MINIBOSS = "MINIBOSS"
    BOSS = "BOSS"


class Tier(enum.StrEnum):
    NORMAL = "NORMAL"
    HARD = "HARD"
    MYTHIC = "MYTHIC"

    @property
    def id(self) -> str:
        """As a `difficultyID`."""
        return str(list(Tier).index(self))


@attrs.frozen
class Grade:
    tier: Tier
    rank: Rank


_BY_BOSS_TYPE = {"BOSS": Rank.BOSS, "EVENT": Rank.BOSS, "MINIBOSS": Rank.MINIBOSS}
_BY_TOKEN = {"$minibossLevel": Rank.MINIBOSS, "$bossLevel": Rank.BOSS, "$eventBossLevel": Rank.BOSS}


def rank_of(boss: BossDefinition) -> Rank:
    if boss.class_loot_rank != AUTO:
        return Rank(boss.class_loot_rank)
    hinted = (rank for token, rank in _BY_TOKEN.items() if token in boss.name)
    return _BY_BOSS_TYPE.get(boss.boss_type) or next(hinted, Rank.TRASH)
