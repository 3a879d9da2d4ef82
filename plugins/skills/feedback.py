"""The messages and displays that show players their skills."""

from collections.abc import Mapping

from mobwright import (
    ActionBar,
    Appearance,
    Game,
    Label,
    Location,
    Particles,
    Player,
    Popup,
    Skill,
    Sound,
    Title,
    Vec,
    fill_placeholders,
)
from mobwright.plugins.skills.bars import Bars, abbreviated
from mobwright.plugins.skills.bonuses.bonus import BonusType
from mobwright.plugins.skills.bonuses.fights import Firing
from mobwright.plugins.skills.levels import Levels
from mobwright.plugins.skills.settings import SkillSettings, Texts

MILESTONE_LEVELS = 5
TITLE_TICKS = (10, 70, 20)
LEVEL_UP_SOUND = "ui.toast.challenge_complete"
LEVEL_UP_PARTICLES = 50
VANILLA_HEARTS = 10
NO_GAIN_COOLDOWN_TICKS = 600


class Feedback:
    def __init__(self, game: Game, settings: SkillSettings, texts: Texts, levels: Levels) -> None:
        self._game = game
        self._display = game.display
        self._settings = settings
        self._texts = texts
        self._levels = levels
        self._bars = Bars(game, settings)

    def show_standing(self, player: Player) -> None:
        """The combat level above their head, and the number of hearts that they see."""
        settings, label = self._settings, None
        if not self._display.cosmetics:
            return
        if settings.show_combat_level_display and settings.is_on_in(player.world):
            level = self._game.players.combat_level(player)
            label = fill_placeholders(settings.combat_level_format, {"level": level})
        self._display.show(Label(player.id, label))
        hearts = VANILLA_HEARTS if settings.scale_player_health_display_to_vanilla else None
        self._display.show(Appearance(player.id, {"hearts": hearts}))

    def paid(self, player: Player, place: Location, gains: Mapping[Skill, int]) -> None:
        gains = {skill: amount for skill, amount in gains.items() if amount}
        if not gains:
            return
        self._display.show(Popup(player.id, place, f"&a+{abbreviated(sum(gains.values()))} XP"))
        if self._settings.show_xp_gain_messages:
            parts = (f"+{amount:,} {skill.title()} XP" for skill, amount in gains.items())
            self._display.tell(player, "&a" + ", ".join(parts))
        if self._settings.show_xp_bar and self._display.cosmetics:
            for skill, amount in gains.items():
                self._bars.show(player, skill, self._levels.total_xp(player, skill), amount)

    def levelled_up(self, player: Player, skill: Skill, level: int) -> None:
        texts, show = self._texts, self._display.show
        values = {"player": player.chat_name, "skill": skill.title(), "level": level}
        title = fill_placeholders(texts.skill_level_up_title, values)
        show(
            Title(
                player.id,
                title,
                fill_placeholders(texts.skill_level_up_subtitle, values),
                *TITLE_TICKS,
            )
        )
        show(Sound(LEVEL_UP_SOUND, player.location, player=player.id))
        show(Particles("TOTEM_OF_UNDYING", (player.eyes,), LEVEL_UP_PARTICLES, Vec(0.5, 1, 0.5)))
        self.show_standing(player)
        if texts.skill_level_up_broadcast_enabled and level % MILESTONE_LEVELS == 0:
            self._display.broadcast(fill_placeholders(texts.skill_level_up_broadcast, values))

    def fired(self, firing: Firing) -> None:
        moment, bonus, texts = firing.moment, firing.moment.bonus, self._texts
        if not self._display.cosmetics or bonus.type is BonusType.PASSIVE:
            return
        values = {"skillName": bonus.label, "current": moment.stacks, "max": bonus.max_stacks}
        if bonus.type is BonusType.STACKING:
            self._display.show(
                ActionBar(moment.player.id, fill_placeholders(texts.skill_stack_format, values))
            )
        elif firing.rule is bonus.rules[0]:
            text = fill_placeholders(texts.skill_activation_format, values)
            self._display.show(ActionBar(moment.player.id, text))

    def capped(self, player: Player, elite_level: int, combat_level: int) -> None:
        values = {"mobLevel": elite_level, "skill": "Combat", "playerLevel": combat_level}
        self._display.tell(player, fill_placeholders(self._texts.skill_xp_capped_message, values))

    def too_low(self, player: Player, skill: Skill, elite_level: int) -> None:
        clock, cooldown = self._game.clock, f"skills:no gain in {skill}"
        if clock.cooldown(player, cooldown):
            return
        clock.set_cooldown(player, cooldown, NO_GAIN_COOLDOWN_TICKS)
        level = self._levels.level(player, skill)
        values = {"mobLevel": elite_level, "skill": skill.title(), "playerLevel": level}
        self._display.tell(player, fill_placeholders(self._texts.skill_xp_no_gain_message, values))
