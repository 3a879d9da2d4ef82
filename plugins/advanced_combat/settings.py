"""The settings of the classes, and those of other parts that the classes obey."""

import attrs

from mobwright import setting, settings_file


@settings_file("AdvancedCombatSystem.yml")
@attrs.define
class ClassSettings:
    enabled: bool = True
    """Off, nobody has a class, and health and food are Minecraft's. Stored progress is kept."""
    allow_class_abilities_outside_elite_mobs_worlds: bool = True
    """Players may turn their controls on anywhere, by sneaking and pressing F twice."""
    enable_combat_hud: bool = True
    """Off, everyone gets the text action bar."""
    show_join_message: bool = True
    """Players with a class are told of the controls five seconds after they join."""
    show_developer_message: bool = True
    """Administrators are told of this file five seconds after they join."""
    provide_magic_weapons: bool = True
    """Off, there are no staves or wands, and Spellcaster and its forms are locked."""


@settings_file("skills.yml")
@attrs.define
class SkillWorlds:
    skill_system_enabled: bool = True
    skill_world_exclusions: tuple[str, ...] = ()

    def excludes(self, world: str) -> bool:
        return any(name.strip().lower() == world.lower() for name in self.skill_world_exclusions)


@settings_file("AntiExploit.yml")
@attrs.define
class ClassFarming:
    enable_farming_protection: bool = True


@settings_file("EconomySettings.yml")
@attrs.define
class FeeSettings:
    currency_shower_tier_multiplier: float = setting(1.0, minimum=0, maximum=1e12)
