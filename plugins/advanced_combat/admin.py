"""`/em class test`: commands with which an administrator gives or wipes any form."""

from typing import Annotated

import attrs

from mobwright import (
    MAX_LEVEL,
    Between,
    ClassForm,
    Command,
    Game,
    Player,
    RefusedError,
    Sender,
    hookimpl,
)
from mobwright.plugins.advanced_combat.progress import Progress, xp_at
from mobwright.plugins.advanced_combat.roles import Roles

ADMIN = "elitemobs.advancedcombat.admin"

Level = Annotated[int, Between(1, MAX_LEVEL)]


class AdminCommands:
    def __init__(self, game: Game, progress: Progress, roles: Roles) -> None:
        self._game = game
        self._progress = progress
        self._roles = roles

    @hookimpl
    def chat_commands(self) -> list[Command]:
        forms = {"form": lambda: self._game.classes.forms}
        return [
            Command("em class test set", self.set, ADMIN, choices=forms),
            Command("em class test forget", self.forget, ADMIN, choices=forms),
        ]

    def set(self, sender: Sender, player: Player, form: str, level: Level) -> str:
        """Gives a player a class at a level, with every form before it finished."""
        wanted = self._game.classes.forms[form]
        self._give(player, wanted, level)
        return f"&a{player.chat_name} is now {wanted.name} {level}."

    @hookimpl
    def give_bot_class(self, player: Player, form: ClassForm, level: int) -> bool:
        self._give(player, form, level)
        return True

    def _give(self, player: Player, wanted: ClassForm, level: int) -> None:
        self._require_free(player)
        band = wanted.band
        if not band.holds(level):
            raise RefusedError(f"{wanted.name} has the levels {band}")
        path = self._game.classes.ancestry(wanted)
        levels = {each: each.band.last_level or level for each in path} | {wanted: level}
        for each, reached in levels.items():
            self._require_skills(player, each, reached)
        if not self._progress.is_available(wanted):
            raise RefusedError(f"{wanted.name} needs staves and wands, which are turned off")
        record = self._progress.record(player).with_trials(each.id for each in path)
        xp = {**record.xp, **{each.id: xp_at(each, reached) for each, reached in levels.items()}}
        self._progress.store(player, attrs.evolve(record, selected=wanted.id, xp=xp))

    def forget(self, sender: Sender, player: Player, form: str) -> str:
        """Wipes a player's XP and trials in a class and in all that follow it."""
        self._require_free(player)
        classes, record = self._game.classes, self._progress.record(player)
        wiped = classes.forms[form]
        gone = [each.id for each in classes.forms.values() if wiped in classes.ancestry(each)]
        kept = attrs.evolve(
            record,
            selected=None if record.selected in gone else record.selected,
            xp={each: xp for each, xp in record.xp.items() if each not in gone},
            trials_won=tuple(each for each in record.trials_won if each not in gone),
        )
        self._progress.store(player, kept)
        return f"&a{player.chat_name} has forgotten {wiped.name} and every form that follows it."

    def _require_skills(self, player: Player, form: ClassForm, level: int) -> None:
        band = form.band
        needed = max(band.admission_skill_level, level if level > band.first_level else 1)
        for skill in form.foundation_skills:
            if (has := self._game.players.skill_level(player, skill)) < needed:
                lack = f"{skill.title()} {needed}, and {player.name} has {has}"
                raise RefusedError(f"{form.name} {level} needs {lack}")

    def _require_free(self, player: Player) -> None:
        self._progress.require(player)
        if self._roles.of(player).run:
            raise RefusedError(f"{player.name} is in a dungeon or a trial")
