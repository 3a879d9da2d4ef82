"""Replays one run and records everyone's position, for the view from above."""

import enum

import attrs

from mobwright.game import Game
from mobwright.hookspecs import hookimpl
from mobwright.model.rules.events import Damage
from mobwright.model.world.entities import Living, Mob, Player
from mobwright.simulation.runs import Enemies, Job
from mobwright.simulation.sources import file_name_of, source_of

_FRAME_TICKS = 2
_MOST_POINTS = 1000
"""On one track. A longer fight has fewer frames a second."""


class Role(enum.Enum):
    PLAYER = enum.auto()
    BOSS = enum.auto()
    OTHER = enum.auto()


@attrs.frozen
class Point:
    tick: int
    x: float
    z: float
    health_percent: float


@attrs.frozen
class Track:
    name: str
    role: Role
    points: list[Point] = attrs.Factory(list)


@attrs.frozen
class Blow:
    """Damage to a player."""

    at: Point
    player: str
    source: str
    share: float
    """Of their maximum health."""
    lethal: bool


@attrs.define
class Film:
    """A fight with one pull."""

    pull: int
    tracks: dict[str, Track] = attrs.Factory(dict)
    blows: list[Blow] = attrs.Factory(list)
    frame_ticks: int = _FRAME_TICKS

    @property
    def ticks(self) -> tuple[int, int]:
        """Its first and its last."""
        points = [track.points for track in self.tracks.values()]
        return min(it[0].tick for it in points), max(it[-1].tick for it in points)

    @property
    def harm(self) -> tuple[int, float]:
        return sum(it.lethal for it in self.blows), sum(it.share for it in self.blows)

    def note(self, tick: int, who: Living, role: Role) -> None:
        name = who.name if role is Role.PLAYER else file_name_of(who)
        points = self.tracks.setdefault(who.id, Track(name, role)).points
        points.append(_point(tick, who))
        if len(points) > _MOST_POINTS:
            self.frame_ticks *= 2
            for track in self.tracks.values():
                del track.points[1::2]


class SimulationCamera:
    """A plugin that only listens."""

    def __init__(self) -> None:
        self.blows: list[Blow] = []
        self.tick = 0

    @hookimpl
    def after_damage(self, damage: Damage) -> None:
        if isinstance(hurt := damage.victim, Player):
            share = min(damage.amount / hurt.max_health, 1.0)
            at = _point(self.tick + 1, hurt)
            self.blows.append(Blow(at, hurt.name, source_of(damage), share, hurt.dead))


def film(job: Job, seed: int) -> Film | None:
    """Of a dungeon, the pull that hurt the party most. None if no boss ever stood."""
    camera = SimulationCamera()
    encounter = job.encounter(seed, camera)
    game, films = encounter.host.game, dict[int, Film]()
    enemies, fighting = Enemies(game), False
    for camera.tick, effects in encounter.steps():
        enemies.notice(effects)
        fought, fighting = fighting, any(boss.alive for boss in enemies.present)
        if fighting or fought:
            shot = films.setdefault(enemies.pull, Film(enemies.pull))
            shot.blows += camera.blows
            ends = fought != fighting or not any(it.alive for it in game.world.players())
            if ends or camera.tick % shot.frame_ticks == 0:
                _take_frame(game, shot, enemies)
        camera.blows.clear()
    return max(films.values(), key=lambda it: (it.harm, it.pull), default=None)


def _take_frame(game: Game, shot: Film, enemies: Enemies) -> None:
    tick, world = game.clock.tick, enemies.present[0].world
    for boss in enemies.present:
        shot.note(tick, boss, Role.BOSS)
    for entity in game.world.entities(world):
        if isinstance(entity, Player):
            shot.note(tick, entity, Role.PLAYER)
        elif isinstance(entity, Mob) and entity.alive and entity not in enemies.present:
            shot.note(tick, entity, Role.OTHER)


def _point(tick: int, who: Living) -> Point:
    return Point(tick, who.x, who.z, 100 * who.health / who.max_health)
