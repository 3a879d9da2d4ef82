"""`/em skill`: an administrator's view of players' skills."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from mobwright import (
    MAX_LEVEL,
    Between,
    Command,
    Game,
    Player,
    RefusedError,
    Sender,
    Skill,
    total_xp_for_level,
    xp_to_next_level,
)
from mobwright.plugins.skills.feedback import Feedback
from mobwright.plugins.skills.levels import Levels

Level = Annotated[int, Between(1, MAX_LEVEL)]

SOFT_CAP = 100


class SkillCommands:
    def __init__(self, game: Game, levels: Levels, feedback: Feedback) -> None:
        self._game = game
        self._levels = levels
        self._feedback = feedback

    def commands(self) -> list[Command]:
        return [
            Command("em skill check", self.check, "elitemobs.skill.check"),
            Command("em skill set", self.set, "elitemobs.skill.admin"),
            Command("em skill setAll", self.set_all, "elitemobs.skill.admin"),
        ]

    def check(self, sender: Sender, player: Player) -> Iterator[str]:
        """Shows a player's level and progress in each skill."""
        self._require_data(player)
        yield f"&6{player.chat_name}&7, combat level {self._game.players.combat_level(player)}"
        for skill in Skill:
            level = self._levels.level(player, skill)
            xp = self._levels.total_xp(player, skill) - total_xp_for_level(level)
            needed = xp_to_next_level(level)
            yield f"&e{skill.title()} &f{level} &7({xp:,}/{needed:,} XP, {xp / needed:.1%})"

    def set(self, sender: Sender, player: Player, skill: Skill, level: Level) -> Iterator[str]:
        """Sets one of a player's skills to a level."""
        yield from self._set(player, [skill], level)
        yield f"&a{player.chat_name} now has {skill.title()} {self._levels.level(player, skill)}."

    def set_all(self, sender: Sender, player: Player, level: Level) -> Iterator[str]:
        """Sets all of a player's skills to a level."""
        yield from self._set(player, Skill, level)
        reached = self._levels.level(player, Skill.ARMOR)
        yield f"&a{player.chat_name} now has level {reached} in every skill."

    def _set(self, player: Player, skills: Iterable[Skill], level: int) -> Iterator[str]:
        self._require_data(player)
        for skill in skills:
            self._levels.set_total(player, skill, total_xp_for_level(level))
        self._game.players.refresh(player)
        self._feedback.show_standing(player)
        if level > SOFT_CAP:
            yield f"&eLevel {level} is above the soft cap of {SOFT_CAP}."

    def _require_data(self, player: Player) -> None:
        if not self._levels.are_loaded(player):
            raise RefusedError(f"{player.name}'s skills have not loaded")
