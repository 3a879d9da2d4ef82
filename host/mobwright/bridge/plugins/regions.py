"""Regional bosses: those with fixed spawn points in open worlds, and their respawn times."""

from collections.abc import Mapping

import attrs

from mobwright.game import Game
from mobwright.hookspecs import hookimpl
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.persistence.records import stored
from mobwright.model.world.entities import Elite
from mobwright.model.world.geometry import Location

_LOOK_TICKS = 20
_WAKING_RANGE = 64
_SLEEPING_RANGE = 96


@stored("regional bosses")
@attrs.frozen
class Absences:
    """Server data, with one record for each boss file."""

    until: Mapping[str, float | None] = attrs.Factory(dict)
    """By spawn point: when its boss is back, in seconds since the epoch. None is never."""


@attrs.frozen(cache_hash=True)
class _Post:
    boss: str
    location: Location

    @property
    def key(self) -> str:
        return ",".join(map(str, (self.location.world, *self.location.block)))


class RegionalBosses:
    """A boss is in the world only while a player is near, as if its chunk were loaded."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._posts: dict[str, list[_Post]] = {}
        self._elites: dict[_Post, Elite] = {}
        game.clock.every(_LOOK_TICKS, self._look)
        game.clock.after(_LOOK_TICKS, self._tell_of_missing_worlds)

    def add_world(self, world: str) -> None:
        self._posts[world] = [post for post in self._all_posts() if post.location.world == world]

    def _all_posts(self) -> list[_Post]:
        return [
            _Post(boss.id, location)
            for boss in self._game.content.bosses.values()
            if boss.is_regional_boss and not (boss.instanced or boss.reinforcement)
            for location in boss.spawn_locations
        ]

    def _tell_of_missing_worlds(self) -> None:
        missing = {post.location.world for post in self._all_posts()} - self._posts.keys()
        if missing:
            told = "regional bosses wait in worlds that the server has not loaded"
            self._game.display.log(f"{told}: {', '.join(sorted(missing))}", "warning")

    @hookimpl
    def after_reload(self) -> None:
        self._tell_of_missing_worlds()
        for world in self._posts:
            self.add_world(world)
        for post in list(self._elites):
            if post not in self._posts[post.location.world]:
                self._game.spawns.remove(self._elites.pop(post))

    @hookimpl
    def after_elite_remove(self, elite: Elite) -> None:
        post = _Post(elite.first_phase.id, elite.spawn_point)
        if self._elites.get(post) is elite:
            del self._elites[post]
            self._note_absence(post, elite)

    def _note_absence(self, post: _Post, elite: Elite) -> None:
        absences = self._game.archive.get(Absences, post.boss) or Absences()
        until = {**absences.until, post.key: self._return_time(elite.first_phase, elite.dead)}
        self._game.archive.put(Absences(until), post.boss)

    def _return_time(self, boss: BossDefinition, killed: bool) -> float | None:
        if boss.spawn_cooldown < 0 or (killed and boss.remove_after_death):
            return None
        return self._game.clock.epoch_seconds + 60 * boss.spawn_cooldown

    def _look(self) -> None:
        for post, elite in list(self._elites.items()):
            if not (elite.in_combat or self._is_watched(elite.location, _SLEEPING_RANGE)):
                self._game.spawns.remove(self._elites.pop(post))
        for world, posts in self._posts.items():
            for post in posts if self._game.world.players(world) else ():
                if post not in self._elites and self._is_watched(post.location, _WAKING_RANGE):
                    self._wake(post)

    def _is_watched(self, place: Location, reach: float) -> bool:
        return bool(self._game.world.players_near(place, reach))

    def _wake(self, post: _Post) -> None:
        game = self._game
        game.archive.open(Absences, post.boss)
        absences = game.archive.get(Absences, post.boss)
        back = absences.until.get(post.key, 0.0) if absences else None
        if back is not None and back <= game.clock.epoch_seconds:
            boss = game.content.bosses[post.boss]
            players = game.world.players_near(post.location, _WAKING_RANGE)
            nearest = min(players, key=lambda it: it.location.distance_to(post.location))
            level = None if boss.level else game.players.combat_level(nearest)
            elite = game.spawns.boss(boss, post.location, level=level)
            if elite.present:
                self._elites[post] = elite
            else:
                self._note_absence(post, elite)
