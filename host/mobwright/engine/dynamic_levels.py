"""The level of a boss whose file says `level: dynamic`."""

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING

from mobwright.model.world.entities import Elite, GameMode, Player
from mobwright.model.world.geometry import Location

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_RANGE_BLOCKS = 192
_REFRESH_TICKS = 100


def at_spawn(engine: "Engine", at: Location, owner: Elite | None) -> int:
    if owner and owner.chosen_level:
        return owner.chosen_level
    if not _is_instance(engine, at.world):
        return _highest_near(engine, at, engine.players.combat_level)
    levels = map(engine.players.combat_level, engine.world.players(at.world))
    return max(levels, default=owner.level if owner else 1)


def tick(engine: "Engine") -> None:
    if engine.clock.tick % _REFRESH_TICKS:
        return
    level_of = functools.cache(engine.players.combat_level)
    for elite in engine.world.everything():
        if isinstance(elite, Elite) and elite.alive and _follows_players(engine, elite):
            level = _highest_near(engine, elite.location, level_of)
            if level != elite.level:
                engine.bosses.change_level(elite, level)


def _follows_players(engine: "Engine", elite: Elite) -> bool:
    inherited = isinstance(elite.owner, Elite) and elite.owner.chosen_level
    fixed = elite.chosen_level or inherited or elite.first_phase.level or elite.boss.level
    return not fixed and not _is_instance(engine, elite.world)


def _is_instance(engine: "Engine", world: str) -> bool:
    match = engine.matches.in_world(world)
    return match is not None and (match.managed or match.dungeon is not None)


def _highest_near(engine: "Engine", at: Location, level_of: Callable[[Player], int]) -> int:
    near = engine.world.players_near(at, _RANGE_BLOCKS)
    return max((level_of(it) for it in near if it.game_mode is not GameMode.SPECTATOR), default=1)
