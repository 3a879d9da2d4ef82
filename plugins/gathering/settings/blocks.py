"""The settings of the four skills that break blocks."""

from collections.abc import Mapping
from typing import Annotated

import attrs

from mobwright import Between, MaterialName
from mobwright.plugins.gathering.settings.tables import (
    Amount,
    Chance,
    Count,
    Level,
    Percent,
    bundled,
)

BlockXp = Mapping[MaterialName, Amount]
Ages = Mapping[MaterialName, Annotated[int, Between(0)]]


@attrs.frozen
class Treasure:
    level: Level = 0
    percent: Percent = 0.0
    items: tuple[MaterialName, ...] = ()
    blocks: tuple[MaterialName, ...] = ()


@attrs.frozen
class ExcavationSettings:
    blocks: BlockXp = attrs.Factory(bundled("excavation_blocks", BlockXp))
    """The XP for each block that is dug with a shovel. 0 takes a block out of the skill."""
    treasures: tuple[Treasure, ...] = attrs.Factory(
        bundled("excavation_treasures", tuple[Treasure, ...])
    )
    """From its level on, each row rolls on its own for its blocks, and drops one of its items."""


@attrs.frozen
class HerbalismSettings:
    blocks: BlockXp = attrs.Factory(bundled("herbalism_blocks", BlockXp))
    """The XP for each plant, whatever the tool."""
    ripe_ages: Ages = attrs.Factory(bundled("ripe_ages", Ages))
    """These are crops: they count from this age on, whoever planted them."""
    double_drop: Chance = attrs.Factory(Chance)


@attrs.frozen
class MiningSettings:
    blocks: BlockXp = attrs.Factory(bundled("mining_blocks", BlockXp))
    """The XP for each block that is broken with a pickaxe."""
    double_drop: Chance = attrs.Factory(Chance)


@attrs.frozen
class WoodcuttingSettings:
    blocks: BlockXp = attrs.Factory(bundled("woodcutting_blocks", BlockXp))
    """The XP for each block that is broken with an axe."""
    double_drop: Chance = attrs.Factory(Chance)


@attrs.frozen
class BreakingSettings:
    formed_by_lava: tuple[MaterialName, ...] = ("STONE", "BASALT")
    """When lava hardens into one of these, it counts as placed."""
    column_blocks: Count = 3
    """So many blocks of a cactus or a sugar cane count at one stroke."""
