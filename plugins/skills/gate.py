"""Elite gear above a player's skill gives no bonus."""

from mobwright import Game, Item, Player, fill_placeholders, skill_of
from mobwright.plugins.skills.levels import Levels
from mobwright.plugins.skills.settings import GateSettings

FREE_LEVEL = 20
WARNING_COOLDOWN = "skills:gear warning"
WARNING_COOLDOWN_TICKS = 40


class Gate:
    def __init__(self, game: Game, settings: GateSettings, levels: Levels) -> None:
        self._game = game
        self._settings = settings
        self._levels = levels

    def bars(self, player: Player, item: Item) -> bool:
        """Whether the item is above them. If so, they are told."""
        skill, needed = skill_of(item), item.level or 0
        if not (self._settings.skill_based_gear_restriction and skill and needed > FREE_LEVEL):
            return False
        level = self._levels.level(player, skill)
        if level >= needed or not self._levels.are_loaded(player):
            return False
        if not self._game.clock.cooldown(player, WARNING_COOLDOWN):
            self._game.clock.set_cooldown(player, WARNING_COOLDOWN, WARNING_COOLDOWN_TICKS)
            values = {"skillType": skill.title(), "itemLevel": needed, "skillLevel": level}
            self._game.display.tell(
                player, fill_placeholders(self._settings.gear_restriction_message, values)
            )
        return True
