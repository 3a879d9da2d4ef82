"""The settings of the skills, in the four files where EliteMobs keeps them."""

import attrs

from mobwright import setting, settings_file


@settings_file("skills.yml")
@attrs.define
class SkillSettings:
    skill_system_enabled: bool = True
    armor_skill_health_bonus_enabled: bool = True
    scale_player_health_display_to_vanilla: bool = False
    skill_world_exclusions: tuple[str, ...] = ()
    show_combat_level_display: bool = True
    show_xp_bar: bool = setting(True, key="showXPBar")
    show_xp_gain_messages: bool = setting(False, key="showXPGainMessages")
    skill_bar_title_format: str = "&6$skillName &7Lv.$level$xpText"
    skill_level_up_title_format: str = "&e&l✦ $skillName LEVEL UP! &7→ &eLv.$level &e&l✦"
    combat_level_format: str = "&6&lCombat Lv. $level"
    custom_xp_perk_multiplier: float = setting(1.0, minimum=0)
    use_boss_xp_factor: bool = True
    """Off, a boss pays its level squared whatever its health and damage multipliers."""

    def excludes(self, world: str) -> bool:
        return any(name.strip().lower() == world.lower() for name in self.skill_world_exclusions)

    def is_on_in(self, world: str) -> bool:
        return self.skill_system_enabled and not self.excludes(world)


@settings_file("AntiExploit.yml")
@attrs.define
class FarmingSettings:
    enable_farming_protection: bool = True


@settings_file("AdventurersGuild.yml")
@attrs.define
class GateSettings:
    skill_based_gear_restriction: bool = True
    gear_restriction_message: str = (
        "&cThis item needs $skillType $itemLevel, and yours is $skillLevel: it gives no bonus."
    )


@settings_file("dungeons.yml")
@attrs.define
class Texts:
    skill_level_up_broadcast_enabled: bool = True
    skill_level_up_broadcast: str = "&6$player &7has reached &6$skill $level&7!"
    skill_level_up_title: str = "&6Level up!"
    skill_level_up_subtitle: str = "&e$skill $level"
    skill_xp_no_gain_message: str = (
        "&7A level $mobLevel elite teaches your $skill $playerLevel nothing."
    )
    skill_xp_capped_message: str = (
        "&7At combat level $playerLevel, a level $mobLevel elite pays only part of its XP."
    )
