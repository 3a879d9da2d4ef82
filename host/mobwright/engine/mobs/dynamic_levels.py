"""The level of a boss whose file says `level: dynamic`."""

import functools
from collections.abc import Callable, Iterator

from mobwright.engine.base.context import Part
from mobwright.engine.base.queries import Queries
from mobwright.engine.world.index import World
from mobwright.engine.world.matches import MatchIndex
from mobwright.model.world.entities import Elite, GameMode, Player
from mobwright.model.world.geometry import Location

_RANGE_BLOCKS = 192
_REFRESH_TICKS = 100


class DynamicLevels(Part):
    _queries: Queries
    _world: World
    _match_index: MatchIndex

    def at_spawn(self, at: Location, owner: Elite | None) -> int:
        if owner and owner.chosen_level:
            return owner.chosen_level
        if not self._is_instance(at.world):
            return self._highest_near(at, self._queries.combat_level)
        levels = map(self._queries.combat_level, self._world.players(at.world))
        return max(levels, default=owner.level if owner else 1)

    def outdated(self) -> Iterator[tuple[Elite, int]]:
        """Each boss whose level is to change on this tick, with its new level."""
        if self._clock.tick % _REFRESH_TICKS:
            return
        level_of = functools.cache(self._queries.combat_level)
        for elite in self._world.everything():
            if isinstance(elite, Elite) and elite.alive and self._follows_players(elite):
                level = self._highest_near(elite.location, level_of)
                if level != elite.level:
                    yield elite, level

    def _follows_players(self, elite: Elite) -> bool:
        inherited = isinstance(elite.owner, Elite) and elite.owner.chosen_level
        fixed = elite.chosen_level or inherited or elite.first_phase.level or elite.boss.level
        return not fixed and not self._is_instance(elite.world)

    def _is_instance(self, world: str) -> bool:
        match = self._match_index.in_world(world)
        return match is not None and (match.managed or match.dungeon is not None)

    def _highest_near(self, at: Location, level_of: Callable[[Player], int]) -> int:
        near = self._world.players_near(at, _RANGE_BLOCKS)
        return max(
            (level_of(it) for it in near if it.game_mode is not GameMode.SPECTATOR), default=1
        )
