"""The settings of the skills, in the four files where EliteMobs keeps them."""

import attrs

from mobwright import setting, settings_file


@settings_file("skills.yml")
@attrs.define
class SkillSettings:
    skill_system_enabled: bool = True
    """Off, nobody gains XP, health or bonuses, and no gear is barred."""
    armor_skill_health_bonus_enabled: bool = True
    """Each Armor level above 1 gives a heart."""
    force_default_health_when_armor_skill_health_bonus_disabled: bool = False
    """With the Armor bonus off, a player has 20 health, whatever the server would give them."""
    scale_player_health_display_to_vanilla: bool = False
    """Players see ten hearts, whatever their health."""
    skill_world_exclusions: tuple[str, ...] = ()
    """Worlds with no XP, bonuses or bonus health, where every skill counts as 1."""
    show_combat_level_display: bool = True
    """Shows the combat level above each player's head."""
    show_xp_bar: bool = setting(True, key="showXPBar")
    """Shows a boss bar for five seconds after each gain."""
    show_xp_gain_messages: bool = setting(False, key="showXPGainMessages")
    """Sends a chat line for each kill too."""
    skill_bar_title_format: str = "&6$skillName &7Lv.$level$xpText"
    """The bar's text."""
    skill_level_up_title_format: str = "&e&l✦ $skillName LEVEL UP! &7→ &eLv.$level &e&l✦"
    """Its text after a level-up."""
    combat_level_format: str = "&6&lCombat Lv. $level"
    """The text above the head."""
    skills_menu_title: str = "&6Skills"
    """The title of `/em bonus`."""
    custom_xp_perk_multiplier: float = setting(1.0, minimum=0)
    """Multiplies the XP of those with `elitemobs.perks.xp.customboost.<skill or all>`."""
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
    """An elite over 5 levels below a skill pays it nothing, and none pays as over 5 above.
    Natural elites stop paying for an hour at 10 kills in 10 minutes, or 30 in an hour."""


@settings_file("AdventurersGuild.yml")
@attrs.define
class GateSettings:
    skill_based_gear_restriction: bool = True
    """An elite item above level 20 gives no bonus until its skill has reached its level."""
    gear_restriction_message: str = (
        "&cThis item needs $skillType $itemLevel, and yours is $skillLevel: it gives no bonus."
    )
    """What the player is then told."""


@settings_file("dungeons.yml")
@attrs.define
class Texts:
    skill_level_up_broadcast_enabled: bool = True
    """Every fifth level is announced to the whole server."""
    skill_level_up_broadcast: str = "&6$player &7has reached &6$skill $level&7!"
    """That announcement."""
    skill_level_up_title: str = "&6Level up!"
    """The title on the screen at each level-up."""
    skill_level_up_subtitle: str = "&e$skill $level"
    """The line under it."""
    skill_xp_no_gain_message: str = (
        "&7A level $mobLevel elite teaches your $skill $playerLevel nothing."
    )
    """Sent when an elite is too low for a skill."""
    skill_xp_capped_message: str = (
        "&7At combat level $playerLevel, a level $mobLevel elite pays only part of its XP."
    )
    """Sent when an elite is too high to pay in full."""
    skill_activation_format: str = "&6$skillName!"
    """On the action bar when a bonus that is not passive fires."""
    skill_stack_format: str = "&6$skillName &7($current/$max)"
    """The same for one that stacks."""
