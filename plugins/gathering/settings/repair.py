"""The settings of Repair."""

import enum
from collections.abc import Mapping

import attrs

from mobwright import MaterialName
from mobwright.plugins.gathering.settings.tables import (
    Amount,
    Chance,
    Count,
    Level,
    Odds,
    Percent,
    bundled,
    is_of_kind,
)


class RepairMode(enum.StrEnum):
    CHANCE = "chance"
    FRACTION = "fraction"


@attrs.frozen
class Kind:
    percent: Percent = 50.0
    """The chance of a repair in the mode `chance`."""
    units: Count = 2
    """In the mode `fraction`, so many attempts mend it from worn out at level 0."""


@attrs.frozen
class Family:
    level: Level = 0
    """The least that can repair it."""
    materials: tuple[MaterialName, ...] = ()
    """An attempt uses one of any of these."""
    items: Mapping[MaterialName, Amount] = attrs.Factory(dict)
    """Each with its multiplier of XP."""


@attrs.frozen
class RepairSettings:
    anvil: MaterialName = "IRON_BLOCK"
    mode: RepairMode = RepairMode.CHANCE
    """`chance`: an attempt mends all or nothing. `fraction`: it always mends a part."""
    xp_per_durability: Amount = 0.5
    kinds: Mapping[str, Kind] = attrs.Factory(bundled("repair_kinds", Mapping[str, Kind]))
    """By the end of an item's name."""
    families: Mapping[str, Family] = attrs.Factory(bundled("repair_families", Mapping[str, Family]))
    """What can be repaired. Add a family for netherite or chainmail."""
    high_protection: Count = 10
    """An item with so much Protection needs `highProtectionLevel`."""
    high_protection_level: Level = 700
    keep_enchantment: tuple[Odds, ...] = attrs.Factory(bundled("keeping_odds", tuple[Odds, ...]))
    """The chance that each enchantment survives a repair. Below the first level none does."""
    mastery_percent_per_level: Percent = 0.2
    """In the mode `fraction`: how much more an attempt mends, up to `masteryMaxLevel`."""
    mastery_max_level: Level = 1000
    super_repair: Chance = attrs.Factory(Chance)
    """In the mode `fraction`: the chance that it mends twice as much."""

    def kind_of(self, material: str) -> Kind | None:
        fitting = [name for name in self.kinds if is_of_kind(material, name)]
        return self.kinds[max(fitting, key=len)] if fitting else None

    def family_of(self, material: str) -> Family | None:
        """The last that lists it, so that an operator's own outranks a bundled one."""
        return next((it for it in [*self.families.values()][::-1] if material in it.items), None)

    def keeping_percent(self, level: int) -> float:
        reached = [odds for odds in self.keep_enchantment if odds.level <= level]
        return max(reached, key=lambda odds: odds.level).percent if reached else 0.0
