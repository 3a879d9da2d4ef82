"""A whole dungeon against a party of bots: their entry, and the outcome."""

import abc
import functools
from collections.abc import Iterator, Sequence

import attrs

from mobwright.arena.encounters.course import Course
from mobwright.arena.encounters.lineup import default_size, full_party, level_of_bosses
from mobwright.arena.encounters.plan import Plan, PlanError, UnplayableError, dungeon_at
from mobwright.arena.encounters.pulls import (
    pulls_from,
)
from mobwright.arena.server.server import Server
from mobwright.content import Content
from mobwright.driver import Driver
from mobwright.hookspecs.bots import lead_bots_into_dungeon
from mobwright.model.definitions.packages import PackageDefinition
from mobwright.model.limits import RefusedError
from mobwright.model.protocol.effects import Effect
from mobwright.model.protocol.inputs import DEFAULT_SPAWN
from mobwright.model.rules.matches import (
    BossPost,
    Dungeon,
    Match,
    MatchState,
    Outcome,
    boss_posts,
)
from mobwright.model.world.entities import Elite
from mobwright.model.world.geometry import Location, Vec
from mobwright.runtime import Host

_HUB = DEFAULT_SPAWN.in_world("arena_hub")
REST_TICKS = 100
SKIP_TICKS = 6000
"""A boss that is no objective is left after so long."""


class DungeonRun(Course):
    dungeon: Dungeon

    def __init__(self, host: Host, plan: Plan, package: PackageDefinition) -> None:
        self._package = package
        self._why_unmet = "every pull is over, and the objectives are not met"
        if not package.is_instanced:
            raise PlanError(f"{package.id} is no instanced dungeon; name one of its bosses")
        if not (posts := boss_posts(host.game.content, package, "")):
            raise UnplayableError(
                f"{package.id} has no bosses: none has isRegionalBoss, instanced, and "
                f"spawnLocations in its world {package.world_name!r}"
            )
        level = plan.dynamic_level if package.is_dynamic else None
        self.dungeon = attrs.evolve(dungeon_at(package, plan.difficulty, package.id), level=level)
        foe_level = plan.level or level or level_of_bosses(package, posts)
        usual_level = foe_level or max(package.content_level, 0) or plan.dynamic_level
        party = plan.party or full_party(Driver(host), default_size(package), usual_level)
        server = Server(host, _HUB, None, flat=not plan.site, real=True, site=plan.site)
        super().__init__(server, plan, party, foe_level)
        self.result.terrain = "world" if plan.site else "flat"
        self.server.worlds.staged = True
        self.result.notes += self._exceptions_made()

    def _exceptions_made(self) -> Iterator[str]:
        package, size = self._package, len(self.party)
        if not package.is_enabled:
            yield f"{package.id} has isEnabled: false, and was played all the same"
        least, most = package.min_player_count, package.max_player_count
        if not least <= size <= most:
            yield f"{package.id} takes {least} to {most} players, and was played by {size}"

    def assemble(self) -> list[Effect]:
        return self.group.assemble(_HUB, Vec(x=1))

    def ticks(self) -> Iterator[list[Effect]]:
        game, result, players = self._game, self.result, self.group.players
        try:
            yield from self.server.enter(lead_bots_into_dungeon, players, self.dungeon)
        except RefusedError as refusal:
            problem = f"the bots could not enter {self._package.id}: {refusal}"
            raise UnplayableError(problem) from None
        match = game.matches.of(players[0])
        if match is None or match.start is None or match.state is not MatchState.STARTING:
            raise UnplayableError(f"the bots could not start {self._package.id}")
        match.practice = self._plan.practice
        while match.state is MatchState.STARTING and self._goes_on(match):
            yield self.server.step()

        posts = boss_posts(game.content, self._package, match.world)
        pulls = list(pulls_from(match.start, posts))
        result.pulls = len(pulls)
        if self._plan.site:
            self.server.move_to(match.start, None)
        yield from self._play(match, pulls)
        if match.called_off:
            result.notes.append(f"the run could not be won: {match.called_off}")
        elif self._goes_on(match) and self._package.dungeon_objectives:
            result.notes.append(self._why_unmet)
        cleared = result.pulls_cleared == len(pulls) and not self._package.dungeon_objectives
        game.matches.end(match, Outcome.VICTORY if cleared else Outcome.TIMEOUT)
        yield self.server.catch_up()
        result.outcome = match.outcome or Outcome.TIMEOUT

    def _goes_on(self, match: Match) -> bool:
        return not match.is_over and self._game.clock.tick < self._plan.last_tick

    @abc.abstractmethod
    def _play(self, match: Match, pulls: Sequence[Sequence[BossPost]]) -> Iterator[list[Effect]]:
        """Plays the match that has started, and counts the pulls that are cleared or skipped."""

    def _spawn(self, match: Match, post: BossPost, at: Location) -> Elite:
        level = self._plan.level or (match.dungeon or self.dungeon).level_of(post.boss)
        return self._game.spawns.boss(post.boss, at, level=level)


@functools.lru_cache(maxsize=8)
def opened_to(content: Content, package_id: str, party_size: int) -> Content:
    """The content with this package enabled, and taking a party of this size."""
    package = content.packages.get(package_id) or content.disabled_packages[package_id]
    opened = attrs.evolve(
        package,
        is_enabled=True,
        enchantment_challenge=False,
        min_player_count=min(package.min_player_count, party_size),
        max_player_count=max(package.max_player_count, party_size),
    )
    if opened == package:
        return content
    return attrs.evolve(content, packages={**content.packages, package_id: opened})
