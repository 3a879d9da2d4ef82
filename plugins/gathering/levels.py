"""Where the gathering skills are active, and how their XP is added."""

from typing import Any

from mobwright import (
    ForeignPlayer,
    Game,
    GameMode,
    Importer,
    ImportSource,
    Player,
    Sound,
    XpGain,
    fill_placeholders,
    hookimpl,
)
from mobwright.plugins.gathering.progress import XP_DECIMALS, GatheringXp, import_progress
from mobwright.plugins.gathering.settings import EliteSwitches, GatheringSettings

TRACK = "gathering"
LEVEL_UP_SOUND = "entity.player.levelup"
EARNING_MODES = (GameMode.SURVIVAL, GameMode.ADVENTURE)
CARRY_ORDER = 10_000


class Levels:
    def __init__(self, game: Game, settings: GatheringSettings, elite: EliteSwitches) -> None:
        self._game = game
        self._settings = settings
        self._elite = elite

    @hookimpl
    def gathering_level(self, player: Player, skill: str) -> int | None:
        saved = self._in_play(player)
        return saved.of(skill).level if saved else None

    @hookimpl
    def deposit_gathering_xp(self, player: Player, skill: str, xp: float) -> bool | None:
        saved = self._in_play(player)
        if saved is None:
            return None
        # The host pays whole points. So the stored fraction joins the gain once plugins have
        # adjusted it, and what is left over is stored again.
        carried, due = saved.of(skill).xp % 1, 0.0

        def carry(amount: float) -> float:
            nonlocal due
            due = round(amount + carried, XP_DECIMALS)
            return due

        def bank(_: int) -> tuple[int, int]:
            return self._add(player, skill, due - carried)

        gain = XpGain(amount=xp, player=player, track=TRACK, skill=skill)
        gain.apply("carried fraction", carry, CARRY_ORDER)
        if not self._game.players.award_xp(gain, bank) and due > carried:
            bank(0)
        return True

    def _add(self, player: Player, skill: str, xp: float) -> tuple[int, int]:
        """Returns the levels before and after."""
        saved = self._game.profiles.get(player, GatheringXp) or GatheringXp()
        before = saved.of(skill)
        after = before.plus(xp, self._settings.curve)
        self._game.profiles.put(player, saved.having({skill: after}))
        return before.level, after.level

    def _in_play(self, player: Player) -> GatheringXp | None:
        """Their progress, if the skills act for them here and now."""
        settings, world = self._settings, player.world
        if not (player.present and player.game_mode in EARNING_MODES and _is_on(settings, world)):
            return None
        if settings.follow_skills_file and not _is_on(self._elite, world):
            return None
        return self._game.profiles.get(player, GatheringXp)

    @hookimpl
    def after_level_up(self, player: Player, track: str, skill: str, level: int) -> None:
        if track != TRACK:
            return
        self._game.display.show(Sound(LEVEL_UP_SOUND, player.location, player=player.id))
        if text := self._settings.texts.level_up:
            values = {"skill": self._settings.name_of(skill), "level": f"{level:,}"}
            self._game.display.tell(player, fill_placeholders(text, values))

    @hookimpl
    def importers(self) -> list[Importer[Any]]:
        return [Importer(ImportSource.MCMMO, GatheringXp, self._import)]

    def _import(self, foreign: ForeignPlayer, present: GatheringXp) -> GatheringXp:
        return import_progress(foreign, present, self._game.gathering.skills, self._settings.curve)


def _is_on(switches: GatheringSettings | EliteSwitches, world: str) -> bool:
    excluded = (name.strip().lower() for name in switches.skill_world_exclusions)
    return switches.skill_system_enabled and world.lower() not in excluded
