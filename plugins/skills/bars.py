"""The boss bar that slides to a skill's new progress."""

from collections.abc import Iterator

import attrs

from mobwright import (
    BossBar,
    BossBarHidden,
    Game,
    Player,
    Skill,
    Timer,
    fill_placeholders,
    level_for_xp,
    total_xp_for_level,
    xp_to_next_level,
)
from mobwright.plugins.skills.settings import SkillSettings

SLIDE_TICKS = 20
FILL_TICKS = 10
SHOWN_TICKS = 100
LEVEL_UP_COLOR = "YELLOW"
COLORS = {
    Skill.ARMOR: "BLUE",
    Skill.SWORDS: "RED",
    Skill.AXES: "RED",
    Skill.BOWS: "GREEN",
    Skill.CROSSBOWS: "GREEN",
    Skill.TRIDENTS: "BLUE",
    Skill.HOES: "PURPLE",
    Skill.MACES: "YELLOW",
    Skill.SPEARS: "WHITE",
    Skill.STAVES: "PURPLE",
    Skill.WANDS: "PINK",
}


class Bars:
    def __init__(self, game: Game, settings: SkillSettings) -> None:
        self._game = game
        self._settings = settings
        self._playing: dict[tuple[Player, Skill], Timer] = {}

    def show(self, player: Player, skill: Skill, total_xp: int, gained: int) -> None:
        if earlier := self._playing.get((player, skill)):
            earlier.cancel()
        frames = self._frames(player, skill, total_xp, gained)
        hidden_at = self._game.clock.tick + SHOWN_TICKS

        def advance() -> None:
            on = player.present and self._settings.is_on_in(player.world)
            if not on or self._game.clock.tick >= hidden_at:
                self._playing.pop((player, skill)).cancel()
                self._game.display.show(BossBarHidden(player.id, _key(skill)))
            elif frame := next(frames, None):
                self._game.display.show(frame)

        self._playing[player, skill] = self._game.clock.every(1, advance)

    def _frames(self, player: Player, skill: Skill, total: int, gained: int) -> Iterator[BossBar]:
        old_level, level = level_for_xp(total - gained), level_for_xp(total)
        start = _progress(total - gained)

        def bar(template: str, shown_level: int, color: str) -> BossBar:
            xp_text = f" &a+{abbreviated(gained)} XP"
            text = fill_placeholders(
                template, {"skillName": skill.title(), "level": shown_level, "xpText": xp_text}
            )
            return BossBar(player.id, _key(skill), text, color=color)

        shown = bar(self._settings.skill_bar_title_format, old_level, COLORS[skill])
        if level > old_level:
            yield from _slide(shown, start, 1.0, FILL_TICKS)
            start, shown = (
                0.0,
                bar(self._settings.skill_level_up_title_format, level, LEVEL_UP_COLOR),
            )
        yield from _slide(shown, start, _progress(total), SLIDE_TICKS)


def abbreviated(xp: int) -> str:
    if xp >= 1_000_000:
        return f"{xp / 1_000_000:.1f}M"
    return f"{xp / 1_000:.1f}K" if xp >= 1_000 else str(xp)


def _key(skill: Skill) -> str:
    return f"skills:{skill}"


def _progress(total_xp: int) -> float:
    level = level_for_xp(total_xp)
    return (total_xp - total_xp_for_level(level)) / xp_to_next_level(level)


def _slide(bar: BossBar, start: float, end: float, ticks: int) -> Iterator[BossBar]:
    for tick in range(1, ticks + 1):
        yield attrs.evolve(bar, progress=start + (end - start) * tick / ticks)
