"""Spawns mobs around the players of a world in which the server spawns none."""

import itertools
import math
from collections import Counter
from collections.abc import Callable

from mobwright.game import Game
from mobwright.hookspecs import hookimpl
from mobwright.model.config.settings import HostSettings
from mobwright.model.protocol.inputs import Input, NaturalSpawn
from mobwright.model.world.entities import Elite, Mob, Player
from mobwright.model.world.geometry import Location

_INTERVAL_TICKS = 10
_NEAREST_BLOCKS, _FARTHEST_BLOCKS = 20, 30
_NEIGHBOURHOOD_BLOCKS = 48
_LEFT_BEHIND_BLOCKS = 64
_MOST_ELITES = 2
_MOST_PLAIN_MOBS = 4
_CLIMB_BLOCKS = 8
_KINDS = ("ZOMBIE", "ZOMBIE", "SKELETON", "SPIDER", "HUSK", "COW", "SHEEP", "WOLF")


class Wildlife:
    """It only proposes spawns. Whether one is an elite, and of what level, is a plugin's rule."""

    def __init__(self, game: Game, send: Callable[[Input], object]) -> None:
        self.worlds: dict[str, dict[str, str]] = {}
        """In each, its mobs' ids, with the player for whom each was spawned."""
        self._game = game
        self._send = send
        self._numbers = itertools.count(1)
        self._random = game.clock.random("wildlife")
        self.after_reload()
        game.clock.every(_INTERVAL_TICKS, self._populate)

    @hookimpl
    def after_reload(self) -> None:
        self._limits = self._game.content.settings(HostSettings).limits

    def _populate(self) -> None:
        limits = self._limits
        for world, mobs in self.worlds.items():
            self._thin_out(mobs)
            counts = Counter(mobs.values())
            for player in sorted(self._game.world.players(world), key=lambda it: counts[it.id]):
                has_room = counts[player.id] < limits.wild_mobs_per_player
                if has_room and len(mobs) < limits.wild_mobs_per_world:
                    self._spawn_near(player, mobs)

    def _thin_out(self, mobs: dict[str, str]) -> None:
        """Those that players have left behind make room for others. A tamed one is wild no more."""
        for mob_id in list(mobs):
            mob = self._game.world.entity(mob_id)
            if not isinstance(mob, Mob) or mob.master:
                del mobs[mob_id]
            elif not self._game.world.players_near(mob, _LEFT_BEHIND_BLOCKS):
                self._game.spawns.remove(mob)
                del mobs[mob_id]

    def _spawn_near(self, player: Player, mobs: dict[str, str]) -> None:
        near = self._game.world.living_near(player.location, _NEIGHBOURHOOD_BLOCKS)
        elites = sum(isinstance(it, Elite) for it in near)
        plain = sum(isinstance(it, Mob) and not it.master for it in near) - elites
        if elites < _MOST_ELITES and (place := self._ground_around(player)):
            kind = _KINDS[self._random.integer(0, len(_KINDS) - 1)]
            mobs[mob_id := f"wild{next(self._numbers)}"] = player.id
            self._send(NaturalSpawn(kind, place, mob_id, hosted=plain < _MOST_PLAIN_MOBS))

    def _ground_around(self, player: Player) -> Location | None:
        angle = self._random.between(0, math.tau)
        distance = self._random.between(_NEAREST_BLOCKS, _FARTHEST_BLOCKS)
        column = player.location.shifted(x=distance * math.cos(angle), z=distance * math.sin(angle))
        x, y, z = column.block
        for height in range(y + _CLIMB_BLOCKS, y - _CLIMB_BLOCKS, -1):
            place = Location(player.world, x + 0.5, height, z + 0.5)
            below, feet, head = (
                self._game.blocks.material(place.shifted(y=up)) for up in (-1, 0, 1)
            )
            if (below, feet, head) == ("GRASS_BLOCK", "AIR", "AIR"):
                return place
        return None
