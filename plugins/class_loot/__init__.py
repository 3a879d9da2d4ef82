"""Class loot: gear whose family suits a class, and whose enchantments suit the fight."""

from mobwright import (
    ClassLootOdds,
    Command,
    Diagnostic,
    Drops,
    Game,
    Item,
    ItemDefinition,
    LootSurvey,
    hookimpl,
)
from mobwright.plugins.class_loot.bot_gear import BotGear
from mobwright.plugins.class_loot.commands import LootCommands
from mobwright.plugins.class_loot.forge import Forge
from mobwright.plugins.class_loot.grades import Grade, Rank
from mobwright.plugins.class_loot.problems import miscast_magic, settings_problems, unlisted_items
from mobwright.plugins.class_loot.rolls import Rolls
from mobwright.plugins.class_loot.settings import ClassLootSettings


class ClassLoot:
    def __init__(self, game: Game, settings: ClassLootSettings) -> None:
        self._game = game
        self._settings = settings
        self._forge = Forge(game, settings)
        self._rolls = Rolls(game, settings, self._forge)
        self.parts = (BotGear(settings, self._forge),)

    @hookimpl
    def chat_commands(self) -> list[Command]:
        return LootCommands(self._game, self._settings, self._forge).commands()

    @hookimpl
    def content_problems(self) -> list[Diagnostic]:
        game, settings = self._game, self._settings
        return [*settings_problems(game, settings), *miscast_magic(game), *unlisted_items(game)]

    @hookimpl
    def roll_drops(self, drops: Drops) -> None:
        drops.drops.extend(self._rolls.roll(drops.kill))

    @hookimpl
    def survey_class_loot(self, survey: LootSurvey) -> ClassLootOdds | None:
        return self._rolls.survey(survey)

    @hookimpl
    def create_class_item(self, definition: ItemDefinition, level: int) -> Item:
        grade = Grade(self._settings.default_difficulty, Rank.TRASH)
        return self._forge.make(definition, grade, level, self._settings.labels.no_boss)

    @hookimpl
    def after_start(self) -> None:
        self._rolls.review_settings()

    @hookimpl
    def after_reload(self) -> None:
        self._forge.forget_settings()
        self._rolls.review_settings()
