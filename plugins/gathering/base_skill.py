"""The base class of the ten skills. It uses only what another plugin's skill could use too."""

import abc
from collections.abc import Iterable
from typing import ClassVar

from mobwright import (
    Game,
    GatheringSkill,
    Player,
    RandomStream,
    SkillGroup,
    fill_placeholders,
    hookimpl,
)
from mobwright.plugins.gathering.settings import GatheringSettings


class BaseSkill(abc.ABC):
    id: ClassVar[str]
    group: ClassVar[SkillGroup]

    def __init__(self, game: Game, settings: GatheringSettings) -> None:
        self._game = game
        self._settings = settings

    @hookimpl
    def gathering_skills(self) -> list[GatheringSkill]:
        return [self._as_skill()]

    def _as_skill(self) -> GatheringSkill:
        return GatheringSkill(self.id, self.group, self._describe)

    @abc.abstractmethod
    def _describe(self, level: int) -> Iterable[str]: ...

    @property
    def _random(self) -> RandomStream:
        return self._game.clock.random(f"gathering:{self.id}")

    def _level(self, player: Player) -> int | None:
        return self._game.gathering.level(player, self.id)

    def _train(self, player: Player, xp: float) -> None:
        self._game.gathering.train(player, self.id, xp)

    def _tell(self, player: Player, text: str, **values: object) -> None:
        if text:
            self._game.display.tell(player, fill_placeholders(text, values))


def figure(name: str, value: str) -> str:
    """A line of a skill's command."""
    return f"&7{name}: &f{value}"


def percent(name: str, value: float) -> str:
    return figure(name, f"{value:.4g}%")


def spoken(name: str) -> str:
    """IRON_SWORD as a player says it."""
    return name.rpartition(":")[2].replace("_", " ").lower()
