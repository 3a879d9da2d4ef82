"""`gathering.yml`, and the two switches that it shares with `skills.yml`."""

from collections.abc import Mapping
from typing import Annotated

import attrs

from mobwright import Between, settings_file
from mobwright.plugins.gathering.settings.blocks import (
    BreakingSettings,
    ExcavationSettings,
    HerbalismSettings,
    MiningSettings,
    WoodcuttingSettings,
)
from mobwright.plugins.gathering.settings.fighting import (
    AcrobaticsSettings,
    ArcherySettings,
    CombatSettings,
    SwordsSettings,
    TamingSettings,
)
from mobwright.plugins.gathering.settings.fishing import FishingSettings
from mobwright.plugins.gathering.settings.repair import RepairSettings
from mobwright.plugins.gathering.settings.tables import MAX_LEVEL, Level

FILE = "gathering.yml"


@settings_file("skills.yml")
@attrs.define
class EliteSwitches:
    skill_system_enabled: bool = True
    skill_world_exclusions: tuple[str, ...] = ()


@attrs.frozen
class Curve:
    base: Annotated[int, Between(1, MAX_LEVEL)] = 1020
    """The XP from level 0 to level 1."""
    per_level: Level = 20
    """Each further level needs so much more."""

    def needed(self, level: int) -> int:
        return self.base + self.per_level * level

    def total(self, level: int) -> int:
        return self.base * level + self.per_level * level * (level - 1) // 2


@attrs.frozen
class Texts:
    level_up: str = "&e$skill &7has risen to &a$level&7."
    roll: str = "&a*Rolled*"
    graceful_roll: str = "&a*Rolled perfectly*"
    dodge: str = "&a*Dodged*"
    counter_attack: str = "&a*Counter-attacked*"
    bleed: str = "&a*Enemy bleeding*"
    daze: str = "&a*Enemy dazed*"
    dazed: str = "&c*You are dazed*"
    gore: str = "&a*Your wolf gored its prey*"
    pet_called: str = "&aA $pet answers your call."
    repaired: str = "&aYou repaired your $item."
    repair_failed: str = "&cThe repair failed, and the $material is lost."
    enchantments_lost: str = "&cIt lost $enchantments."


@settings_file(FILE)
@attrs.define
class GatheringSettings:
    skill_system_enabled: bool = True
    """Off, the gathering skills give no XP, bonus or message. Saved levels are kept."""
    skill_world_exclusions: tuple[str, ...] = ()
    """Worlds where they are off."""
    follow_skills_file: bool = True
    """The same two keys in skills.yml switch the gathering skills off too."""
    curve: Curve = attrs.Factory(Curve)
    inspect_distance: Level = 5
    """How near a player must be to `/inspect` another."""
    breaking: BreakingSettings = attrs.Factory(BreakingSettings)
    excavation: ExcavationSettings = attrs.Factory(ExcavationSettings)
    herbalism: HerbalismSettings = attrs.Factory(HerbalismSettings)
    mining: MiningSettings = attrs.Factory(MiningSettings)
    woodcutting: WoodcuttingSettings = attrs.Factory(WoodcuttingSettings)
    acrobatics: AcrobaticsSettings = attrs.Factory(AcrobaticsSettings)
    repair: RepairSettings = attrs.Factory(RepairSettings)
    fishing: FishingSettings = attrs.Factory(FishingSettings)
    combat: CombatSettings = attrs.Factory(CombatSettings)
    """Damage is in points of health, two to a heart."""
    swords: SwordsSettings = attrs.Factory(SwordsSettings)
    archery: ArcherySettings = attrs.Factory(ArcherySettings)
    taming: TamingSettings = attrs.Factory(TamingSettings)
    names: Mapping[str, str] = attrs.Factory(dict)
    """What players see in place of a skill's English name, as in `SWORDS: Espadas`."""
    texts: Texts = attrs.Factory(Texts)
    """An empty one is not sent."""

    def name_of(self, skill: str) -> str:
        named = (name for key, name in self.names.items() if key.upper() == skill)
        return next(named, skill.replace("_", " ").title())
