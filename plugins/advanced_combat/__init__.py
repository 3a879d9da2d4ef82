"""Classes: their tree, abilities and trials."""

from mobwright import ClassForm, Command, Game, Skill, hookimpl
from mobwright.plugins.advanced_combat.admin import AdminCommands
from mobwright.plugins.advanced_combat.forms import bundled_forms
from mobwright.plugins.advanced_combat.progress import MAGIC_SKILLS, Progress
from mobwright.plugins.advanced_combat.roles import Roles
from mobwright.plugins.advanced_combat.settings import ClassSettings, SkillWorlds


class AdvancedCombat:
    def __init__(self, game: Game, settings: ClassSettings, worlds: SkillWorlds) -> None:
        self._game = game
        self._settings = settings
        self._progress = Progress(game, settings)
        self._roles = Roles(game, settings, worlds, self._progress)
        self.parts = (self._roles,)

    @hookimpl
    def class_forms(self) -> list[ClassForm]:
        return list(bundled_forms())

    @hookimpl
    def chat_commands(self) -> list[Command]:
        return AdminCommands(self._game, self._progress, self._roles).commands()

    @hookimpl
    def is_magic_weapon_provided(self, skill: Skill) -> bool | None:
        return (self._settings.provide_magic_weapons and skill in MAGIC_SKILLS) or None
