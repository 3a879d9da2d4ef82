"""Elite skills: XP for kills, bonuses, the health that Armor gives, and the gate on gear."""

from typing import Any

from mobwright import (
    Command,
    Diagnostic,
    Elite,
    Game,
    HealthPool,
    Importer,
    ImportSource,
    Item,
    Kill,
    Player,
    Skill,
    XpGain,
    XpTerms,
    hookimpl,
)
from mobwright.plugins.skills.awards import TRACK, Awards
from mobwright.plugins.skills.bonuses.bot_picks import BotPicks
from mobwright.plugins.skills.bonuses.choices import Choices, ChosenBonuses, import_choices
from mobwright.plugins.skills.bonuses.fights import Fights
from mobwright.plugins.skills.bonuses.loadouts import Loadouts
from mobwright.plugins.skills.bonuses.menus import BonusMenus
from mobwright.plugins.skills.bonuses.rulebook import Rulebook
from mobwright.plugins.skills.bonuses.table import BonusFiles
from mobwright.plugins.skills.commands import SkillCommands
from mobwright.plugins.skills.farming import FarmingLimit
from mobwright.plugins.skills.feedback import Feedback
from mobwright.plugins.skills.gate import Gate
from mobwright.plugins.skills.levels import Levels, SkillXp, import_xp
from mobwright.plugins.skills.perks import add_perk, perk_nodes
from mobwright.plugins.skills.selftest.commands import SelfTests
from mobwright.plugins.skills.settings import FarmingSettings, GateSettings, SkillSettings, Texts

HEALTH_PER_ARMOR_LEVEL = 2
VANILLA_HEALTH = 20


class Skills:
    def __init__(
        self,
        game: Game,
        settings: SkillSettings,
        farming: FarmingSettings,
        gate: GateSettings,
        texts: Texts,
        bonus_files: BonusFiles,
    ) -> None:
        self._game = game
        self._settings = settings
        self._levels = Levels(game)
        self._feedback = Feedback(game, settings, texts, self._levels)
        self._awards = Awards(game, settings, farming, self._levels, self._feedback)
        self._gate = Gate(game, gate, self._levels)
        self._rulebook = Rulebook(bonus_files)
        self._choices = Choices(game, self._rulebook)
        loadouts = Loadouts(game, self._rulebook, self._chosen)
        self.parts = [
            loadouts,
            Fights(game, loadouts, self._feedback.fired),
            BonusMenus(game, settings, self._rulebook, self._choices),
            BotPicks(game, self._rulebook, self._choices),
            SelfTests(game, settings, self._rulebook),
            FarmingLimit(game, settings, farming),
        ]

    def _chosen(self, player: Player) -> list[str] | None:
        return self._choices.of(player) if self._settings.is_on_in(player.world) else None

    @hookimpl
    def content_problems(self) -> list[Diagnostic]:
        return list(self._rulebook.problems(self._game.content))

    @hookimpl
    def permission_nodes(self) -> list[str]:
        return perk_nodes()

    @hookimpl
    def chat_commands(self) -> list[Command]:
        return SkillCommands(self._game, self._levels, self._feedback).commands()

    @hookimpl
    def importers(self) -> list[Importer[Any]]:
        return [
            Importer(ImportSource.ELITEMOBS, SkillXp, import_xp),
            Importer(ImportSource.ELITEMOBS, ChosenBonuses, import_choices),
        ]

    @hookimpl
    def skill_level(self, player: Player, skill: Skill) -> int | None:
        if not self._settings.skill_system_enabled:
            return None
        return 1 if self._settings.excludes(player.world) else self._levels.level(player, skill)

    @hookimpl
    def before_max_health(self, pool: HealthPool) -> None:
        settings, player = self._settings, pool.player
        if not settings.armor_skill_health_bonus_enabled:
            if settings.force_default_health_when_armor_skill_health_bonus_disabled:
                pool.add(VANILLA_HEALTH - player.base_health)
        elif settings.is_on_in(player.world):
            armor = self._levels.level(player, Skill.ARMOR)
            pool.add_skill_health(HEALTH_PER_ARMOR_LEVEL * (armor - 1))

    @hookimpl
    def is_gear_usable(self, player: Player, item: Item) -> bool | None:
        return (
            False if self._settings.skill_system_enabled and self._gate.bars(player, item) else None
        )

    @hookimpl
    def after_kill(self, kill: Kill) -> None:
        self._awards.pay(kill)

    @hookimpl
    def skill_xp_terms(self, elite: Elite) -> XpTerms | None:
        return self._awards.terms(elite)

    @hookimpl
    def before_xp_gain(self, gain: XpGain) -> None:
        if gain.track == TRACK:
            add_perk(self._game, self._settings, gain)

    @hookimpl
    def after_level_up(self, player: Player, track: str, skill: str, level: int) -> None:
        if track == TRACK:
            self._feedback.levelled_up(player, Skill(skill), level)

    @hookimpl
    def after_profile_load(self, player: Player) -> None:
        self._feedback.show_standing(player)

    @hookimpl
    def after_world_change(self, player: Player) -> None:
        self._feedback.show_standing(player)

    @hookimpl
    def after_reload(self) -> None:
        for player in self._game.world.players():
            self._feedback.show_standing(player)
