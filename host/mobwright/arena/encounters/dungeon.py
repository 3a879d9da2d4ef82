"""A whole dungeon against a party of bots, one pull at a time."""

import functools
from collections.abc import Iterator, Sequence

import attrs

from mobwright.arena.bots.bot import is_banner
from mobwright.arena.encounters.course import Course
from mobwright.arena.encounters.plan import Plan, PlanError, UnplayableError, dungeon_at
from mobwright.arena.encounters.pulls import (
    PULL_RANGE,
    START_DISTANCE,
    abreast,
    pulls_from,
    side_towards,
    wall_radius,
)
from mobwright.arena.encounters.results import PullBegan
from mobwright.arena.server.server import Server
from mobwright.content import Content
from mobwright.hookspecs.bots import cast_bot_votes, lead_bots_into_dungeon
from mobwright.model.definitions.packages import PackageDefinition
from mobwright.model.limits import RefusedError
from mobwright.model.protocol.effects import Effect
from mobwright.model.protocol.inputs import DEFAULT_SPAWN
from mobwright.model.rules.matches import (
    BossPost,
    Dungeon,
    Match,
    MatchState,
    ObjectiveBoss,
    Outcome,
    boss_posts,
)
from mobwright.model.world.entities import Elite, Player
from mobwright.model.world.geometry import Location, Vec
from mobwright.runtime import Host

_HUB = DEFAULT_SPAWN.in_world("arena_hub")
_REST_TICKS = 100
_SKIP_TICKS = 6000
_CLEARANCE = 1.0


class DungeonRun(Course):
    dungeon: Dungeon

    def __init__(self, host: Host, plan: Plan, package: PackageDefinition) -> None:
        self._package = package
        if not package.is_instanced:
            raise PlanError(f"{package.id} is no instanced dungeon; name one of its bosses")
        levels = [post.boss.level or 0 for post in boss_posts(host.game.content, package, "")]
        if not levels:
            raise UnplayableError(
                f"{package.id} has no bosses: none has isRegionalBoss, instanced, and "
                f"spawnLocations in its world {package.world_name!r}"
            )
        level = plan.dynamic_level if package.is_dynamic else None
        self.dungeon = attrs.evolve(dungeon_at(package, plan.difficulty, package.id), level=level)
        party = plan.party_against(level or max(package.content_level, 0) or max(levels))
        super().__init__(Server(host, _HUB, None), plan, party)
        self.server.worlds.staged = True
        self.result.notes += self._exceptions_made()

    def _exceptions_made(self) -> Iterator[str]:
        package, size = self._package, len(self.party)
        if not package.is_enabled:
            yield f"{package.id} has isEnabled: false, and was played all the same"
        if not (least := package.min_player_count) <= size <= (most := package.max_player_count):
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

        here = match.start
        pulls = list(pulls_from(here, boss_posts(game.content, self._package, match.world)))
        result.pulls = len(pulls)
        for number, pull in enumerate(pulls, 1):
            if number > 1:
                yield from self._rest(match)
            if self._goes_on(match):
                yield from self._fight(match, number, pull, here)
            here = pull[0].location
        if match.called_off:
            result.notes.append(f"the run could not be won: {match.called_off}")
        elif self._goes_on(match) and self._package.dungeon_objectives:
            result.notes.append("every pull is over, and the objectives are not met")
        cleared = result.pulls_cleared == len(pulls) and not self._package.dungeon_objectives
        game.matches.end(match, Outcome.VICTORY if cleared else Outcome.TIMEOUT)
        yield self.server.catch_up()
        result.outcome = match.outcome or Outcome.TIMEOUT

    def _goes_on(self, match: Match) -> bool:
        return not match.is_over and self._game.clock.tick < self._plan.last_tick

    def _fight(
        self, match: Match, number: int, pull: Sequence[BossPost], came_from: Location
    ) -> Iterator[list[Effect]]:
        clock, result = self._game.clock, self.result
        self._take_places(match, pull[0], came_from)
        yield self.server.step()
        if match.is_over:
            return
        elites = [self._spawn(match, post, is_lead=post is pull[0]) for post in pull]
        yield [PullBegan(number, result.pulls, tuple(it.name for it in elites))]
        yield self.server.catch_up()

        skip_tick = clock.tick + _SKIP_TICKS
        while self._goes_on(match):
            fighting = clock.tick < skip_tick and any(it.alive for it in elites)
            if not (fighting or match.objective_bosses):
                break
            if not fighting and all(map(self._waits_elsewhere, match.objective_bosses)):
                self._take_places(match, match.objective_bosses[0].post, self.server.centre)
            yield self.group.step()
        is_over = not (match.objective_bosses or any(it.alive for it in elites))
        if match.outcome is Outcome.VICTORY or all(it.dead for it in elites):
            result.pulls_cleared += 1
        elif self._goes_on(match):
            result.pulls_cleared += is_over
            result.pulls_skipped += not is_over

    def _waits_elsewhere(self, objective: ObjectiveBoss) -> bool:
        """It returns, or has returned, at a post away from the present pull."""
        elite, post = objective.elite, objective.post.location
        if elite and elite.alive and not (objective.returns and _is_near(elite.location, post)):
            return False
        return not _is_near(self.server.centre, post)

    def _spawn(self, match: Match, post: BossPost, *, is_lead: bool) -> Elite:
        at = post.location if is_lead else self.server.on_floor(post.location)
        level = self._plan.level or (match.dungeon or self.dungeon).level_of(post.boss)
        return self._game.spawns.boss(post.boss, at, level=level)

    def _take_places(self, match: Match, lead: BossPost, came_from: Location) -> None:
        server, players = self.server, self.group.players
        server.clear_blocks()
        server.move_to(lead.location, wall_radius(lead.boss))
        side, middle = side_towards(came_from, lead.location), server.on_floor(lead.location)
        for place, player in enumerate(players):
            way = side * START_DISTANCE + abreast(side, place, len(players))
            spot = self._short_of_walls(middle, way)
            server.carry(player, spot.facing(side * -1))
            self._game.combat.heal(player, player.max_health)
        for banner in filter(is_banner, self._game.world.entities(match.world)):
            self._game.bodies.teleport(banner, server.on_floor(players[0].location))
        self.group.regroup(side)

    def _short_of_walls(self, start: Location, path: Vec) -> Location:
        blocked = self.server.first_solid(start.shifted(y=0.5), path)
        if blocked is None:
            return start + path
        return start + path.unit() * max(0.0, blocked * path.length - _CLEARANCE)

    def _rest(self, match: Match) -> Iterator[list[Effect]]:
        """Only the present pull exists. Banners stay, and this is the time to use them."""
        game, group = self._game, self.group
        if not self._goes_on(match):
            return
        for entity in game.world.entities(match.world):
            if not (isinstance(entity, Player) or is_banner(entity)):
                game.spawns.remove(entity)
        yield group.step()
        self.server.driver.hooks.tell(cast_bot_votes, group.players, False)
        for _ in range(_REST_TICKS - 1):
            if self._goes_on(match):
                yield group.step()


def _is_near(place: Location, other: Location) -> bool:
    return place.distance_to(other) <= PULL_RANGE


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
