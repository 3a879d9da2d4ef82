"""One boss against a party of bots, staged at the boss's real coordinates."""

import math
from collections.abc import Iterator

import attrs

from mobwright.arena.bots import DEFAULT_REACTION_TICKS
from mobwright.arena.crew import Crew
from mobwright.arena.instances import dungeon_at, package_of
from mobwright.arena.party import MAX_BOT_LEVEL, Member
from mobwright.arena.results import PlayerResult, Result
from mobwright.arena.stage import WALL_RADIUS, Stage
from mobwright.content import Content
from mobwright.model.definitions.bosses import BOSS_WORLD, BossDefinition
from mobwright.model.effects import Effect
from mobwright.model.entities import Elite
from mobwright.model.geometry import Location, Vec
from mobwright.model.inputs import DEFAULT_SPAWN
from mobwright.model.matches import Outcome
from mobwright.runtime import Host

BOSS_TICKS = 18_000
PRACTICE_TICKS = 1_200

_DYNAMIC_LEVEL = 10
_START_DISTANCE = 8
_PULL_RANGE = 10
_TIGHTEST_WALL = 0.5


@attrs.frozen(kw_only=True)
class Plan:
    boss: BossDefinition
    party: tuple[Member, ...] = ()
    """By default one bot at the boss's level."""
    level: int | None = None
    difficulty: str | None = None
    """With one, even a boss that is not `instanced` is fought in an instance."""
    ticks: int | None = None
    practice: bool = False
    idle: bool = False
    reaction_ticks: int = DEFAULT_REACTION_TICKS


class Encounter:
    def __init__(self, host: Host, content: Content, plan: Plan) -> None:
        boss = plan.boss
        self._plan = plan
        self._content = content
        self._game = host.game
        strongest = max((member.level for member in plan.party), default=_DYNAMIC_LEVEL)
        self._level = plan.level or (None if boss.level else strongest)
        own_level = min(self._level or boss.level or strongest, MAX_BOT_LEVEL)
        self._party = plan.party or (Member("bot-1", own_level),)
        self._spawn = (
            _in_real_world(boss.spawn_locations[0]) if boss.spawn_locations else DEFAULT_SPAWN
        )
        leash = max(boss.leash_radius - 1, _TIGHTEST_WALL) if boss.leash_radius >= 1 else math.inf
        self._stage = Stage(host, self._spawn, min(WALL_RADIUS, leash))
        self._package = package_of(content, boss)
        in_instance = boss.instanced or plan.difficulty is not None
        self._dungeon = dungeon_at(self._package, plan.difficulty) if in_instance else None
        self._crew = Crew(
            self._stage, self._party, reaction_ticks=plan.reaction_ticks, idle=plan.idle
        )
        self.result = Result(phases=len(boss.phases) + 1)
        if not boss.is_enabled:
            self.result.notes.append(f"{boss.id} has isEnabled: false, and was played all the same")

    def play(self) -> Iterator[tuple[int, Effect]]:
        """Yields each effect with its tick. When it ends, `result` is complete."""
        game, plan, result = self._game, self._plan, self.result
        last_tick = plan.ticks or (PRACTICE_TICKS if plan.practice else BOSS_TICKS)
        yield from self._counted(self._assemble_party())
        match = game.matches.open(self._spawn.world, practice=plan.practice, dungeon=self._dungeon)
        if not game.matches.admit(match, self._crew.players):
            result.notes.append("a plugin did not admit the party")
            return
        lead = self._spawn_pull()
        game.matches.start(match, objective=lead)
        yield from self._counted(self._stage.catch_up())
        while match.outcome is None and lead.present and game.clock.tick < last_tick:
            yield from self._counted(self._crew.step())
        game.matches.end(match, Outcome.VICTORY if lead.dead else Outcome.TIMEOUT)
        yield from self._counted(self._stage.catch_up())

        result.outcome, result.phase = match.outcome or Outcome.TIMEOUT, lead.phase
        if not lead.present and not lead.dead:
            result.notes.append("the boss left the fight without being killed")
        for bot in self._crew.bots:
            result.players[bot.player.id].times_unstuck = bot.times_unstuck

    def _assemble_party(self) -> list[Effect]:
        stage, side = self._stage, self._entrance_side()
        start = self._spawn + side * _START_DISTANCE
        start = start.shifted(y=stage.floor_y - start.y)
        effects = self._crew.assemble(start, side)
        for member, info in zip(self._party, self._crew.infos, strict=True):
            self.result.players[info.id] = PlayerResult(info.id, member.name, member.level)
        return effects

    def _entrance_side(self) -> Vec:
        start = self._package.start_location if self._package else None
        way = start - self._spawn if start else Vec()
        return Vec(way.x, 0, way.z).unit() if way.x or way.z else Vec(x=1)

    def _spawn_pull(self) -> Elite:
        """A scripted boss brings its scripted neighbours, since twins often shield each other."""
        boss, spawns = self._plan.boss, self._game.spawns
        lead = spawns.boss(boss, self._spawn, level=self._level)
        for other in self._content.bosses.values() if boss.elite_script else ():
            for spot in other.spawn_locations if other.elite_script and other is not boss else ():
                if spot.distance_to(self._spawn) <= _PULL_RANGE:
                    on_floor = spot.shifted(y=self._stage.floor_y - spot.y)
                    spawns.boss(other, on_floor, level=None if other.level else lead.level)
        return lead

    def _counted(self, effects: list[Effect]) -> Iterator[tuple[int, Effect]]:
        tick = self.result.ticks = self._game.clock.tick
        for effect in effects:
            self.result.count(effect)
            yield tick, effect


def _in_real_world(location: Location) -> Location:
    return location.in_world(DEFAULT_SPAWN.world) if location.world == BOSS_WORLD else location
