"""The settings of Fishing."""

from collections.abc import Mapping

import attrs

from mobwright import EnchantmentKey, EntityName, MaterialName
from mobwright.plugins.gathering.settings.tables import (
    Amount,
    Count,
    Level,
    Odds,
    Percent,
    bundled,
)


@attrs.frozen
class Find:
    item: MaterialName = ""
    amount: Count = 1
    rank: Count = 1
    until_rank: Level = 0
    level: Level = 0


@attrs.frozen
class Enchantment:
    name: EnchantmentKey = ""
    levels: Count = 1
    fits: tuple[str, ...] = ()
    family: str = ""


@attrs.frozen
class ShakenDrop:
    item: MaterialName = ""
    amount: Count = 1
    weight: Count = 100


ShakeTable = Mapping[EntityName, tuple[ShakenDrop, ...]]


@attrs.frozen
class ShakeSettings:
    level: Level = 500
    damage: Amount = 1.0
    """If it does not land, nothing drops."""
    max_per_elite: Level = 20
    """An elite drops no more items than this. A plain mob drops until it has paid its health."""
    max_wool: Count = 6
    """A sheep gives from 1 to so much of its wool, and is shorn."""
    drops: ShakeTable = attrs.Factory(bundled("shake_drops", ShakeTable))
    """A mob that is reeled in drops one of its rows, drawn by weight."""


@attrs.frozen
class FishingSettings:
    xp_per_catch: Amount = 40.0
    ranks: tuple[Odds, ...] = attrs.Factory(bundled("fishing_ranks", tuple[Odds, ...]))
    """Ranks 1, 2, 3...: the level that reaches each, and the chance of the treasures it adds."""
    treasures: tuple[Find, ...] = attrs.Factory(bundled("fishing_treasures", tuple[Find, ...]))
    """Each is in the pool from its `rank` and its `level` on, through `untilRank` (0: for
    good). A catch draws one evenly, and then rolls the chance of that one's rank."""
    enchanted_percent: Percent = 10.0
    """The chance that a treasure rolls for enchantments."""
    enchantment_divisor: Count = 15
    """Each that fits is then added with a chance of the player's rank divided by this."""
    enchantments: tuple[Enchantment, ...] = attrs.Factory(
        bundled("fishing_enchantments", tuple[Enchantment, ...])
    )
    """`fits` holds ends of items' names. An item gets only the first of one `family`."""
    shake: ShakeSettings = attrs.Factory(ShakeSettings)

    def rank_at(self, level: int) -> int:
        reached = (rank for rank, odds in enumerate(self.ranks, 1) if odds.level <= level)
        return max(reached, default=0)

    def pool_at(self, level: int) -> list[Find]:
        rank = self.rank_at(level)
        return [
            find
            for find in self.treasures
            if find.item and find.rank <= rank <= (find.until_rank or rank) and find.level <= level
        ]
