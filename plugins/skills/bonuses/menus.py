"""`/em bonus`: the menus and commands with which a player chooses bonuses."""

from mobwright import (
    TICKS_PER_SECOND,
    Command,
    Game,
    Menu,
    MenuEntry,
    Player,
    RefusedError,
    Skill,
    hookimpl,
    suggestion,
)
from mobwright.plugins.skills.bonuses.choices import MOST_PER_SKILL, Choices, ChosenBonuses
from mobwright.plugins.skills.bonuses.rulebook import Rulebook
from mobwright.plugins.skills.bonuses.table import ICONS, entries, skill_of_bonus
from mobwright.plugins.skills.settings import SkillSettings

PERMISSION = "elitemobs.command"


class BonusMenus:
    def __init__(
        self, game: Game, settings: SkillSettings, rulebook: Rulebook, choices: Choices
    ) -> None:
        self._game = game
        self._settings = settings
        self._rulebook = rulebook
        self._choices = choices

    @hookimpl
    def chat_commands(self) -> list[Command]:
        entry, ids = MenuEntry("&6Skills", icon="DIAMOND_SWORD"), {"bonus": entries}
        return [
            Command("em bonus", self.browse, PERMISSION, for_everyone=True, menu=entry),
            Command("em bonus add", self.add, PERMISSION, for_everyone=True, choices=ids),
            Command("em bonus remove", self.remove, PERMISSION, for_everyone=True, choices=ids),
            Command("em bonus toggle", self.toggle, PERMISSION, for_everyone=True, choices=ids),
        ]

    @hookimpl
    def give_bot_bonus(self, player: Player, bonus: str) -> bool:
        if bonus not in entries():
            raise RefusedError(f"there is no bonus named {bonus}{suggestion(bonus, entries())}")
        self.add(player, bonus)
        return True

    def browse(self, player: Player, skill: Skill | None = None) -> Menu:
        """Shows your skills, and the bonuses that you can choose."""
        self._require_skills(player)
        if skill is None:
            return Menu(self._settings.skills_menu_title, [self._skill(player, it) for it in Skill])
        shown = filter(self._rulebook.is_enabled, self._rulebook.ids(skill))
        back = MenuEntry("&7Back", "em bonus", icon="ARROW")
        bonuses = [self._bonus(player, bonus_id) for bonus_id in shown]
        return Menu(self._skill(player, skill).label, [*bonuses, back])

    def add(self, player: Player, bonus: str) -> str:
        """Turns a bonus on."""
        self._require_skills(player)
        self._choices.add(player, bonus)
        return f"&a{self._rulebook.bonus(bonus, 1).name} is on."

    def remove(self, player: Player, bonus: str) -> str:
        """Turns a bonus off."""
        self._require_skills(player)
        self._choices.remove(player, bonus)
        return f"&e{self._rulebook.bonus(bonus, 1).name} is off."

    def toggle(self, player: Player, bonus: str) -> Menu:
        """Turns a bonus on or off, and shows its skill's menu."""
        switch = self.remove if bonus in self._choices.of(player) else self.add
        self._game.display.tell(player, switch(player, bonus))
        return self.browse(player, skill_of_bonus(bonus))

    def _skill(self, player: Player, skill: Skill) -> MenuEntry:
        level = self._game.players.skill_level(player, skill)
        chosen = [it for it in self._choices.of(player) if skill_of_bonus(it) is skill]
        label = f"&6{skill.title()} {level} &7({len(chosen)}/{MOST_PER_SKILL} bonuses)"
        lore = tuple(f"&a{self._rulebook.bonus(it, level).label}" for it in chosen)
        return MenuEntry(label, f"em bonus {skill.lower()}", lore, ICONS[skill])

    def _bonus(self, player: Player, bonus_id: str) -> MenuEntry:
        level = self._game.players.skill_level(player, skill_of_bonus(bonus_id))
        bonus = self._rulebook.bonus(bonus_id, level)
        locked = level < bonus.unlock_level
        if locked:
            bonus = self._rulebook.bonus(bonus_id, bonus.unlock_level)
        lore = [f"&7{line}" for line in bonus.description]
        if chance := bonus.rules[0].chance:
            lore.append(f"&7Chance: &f{round(100 * chance, 1):g}%")
        if bonus.cooldown_ticks:
            lore.append(f"&7Cooldown: &f{bonus.cooldown_ticks / TICKS_PER_SECOND:g} s")
        label = f"&8{bonus.name} (level {bonus.unlock_level})" if locked else f"&e{bonus.label}"
        chosen = bonus_id in self._choices.of(player)
        return MenuEntry(label, f"em bonus toggle {bonus_id}", tuple(lore), bonus.icon, chosen)

    def _require_skills(self, player: Player) -> None:
        if not self._settings.is_on_in(player.world):
            raise RefusedError("skills are turned off here")
        if self._game.profiles.get(player, ChosenBonuses) is None:
            raise RefusedError("your skills have not loaded")
