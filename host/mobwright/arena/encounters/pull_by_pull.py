"""A dungeon with no world: the party is set before one pull after another, on a flat floor."""

from collections.abc import Iterator, Sequence

from mobwright.arena.bots.scene import is_banner
from mobwright.arena.encounters.dungeon import REST_TICKS, SKIP_TICKS, DungeonRun
from mobwright.arena.encounters.pulls import (
    PULL_RANGE,
    START_DISTANCE,
    abreast,
    side_towards,
    wall_radius,
)
from mobwright.arena.encounters.results import PullBegan
from mobwright.hookspecs.bots import cast_bot_votes
from mobwright.model.protocol.effects import Effect
from mobwright.model.rules.matches import (
    BossPost,
    Match,
    ObjectiveBoss,
    Outcome,
)
from mobwright.model.world.entities import Player
from mobwright.model.world.geometry import Location


class FlatRun(DungeonRun):
    def _play(self, match: Match, pulls: Sequence[Sequence[BossPost]]) -> Iterator[list[Effect]]:
        here = match.start or self.server.centre
        for number, pull in enumerate(pulls, 1):
            if number > 1:
                yield from self._rest(match)
            if self._goes_on(match):
                yield from self._fight(match, number, pull, here)
            here = pull[0].location

    def _fight(
        self, match: Match, number: int, pull: Sequence[BossPost], came_from: Location
    ) -> Iterator[list[Effect]]:
        clock, result = self._game.clock, self.result
        self._take_places(match, pull[0], came_from)
        yield self.server.step()
        if match.is_over:
            return
        elites = [
            self._spawn(
                match,
                post,
                post.location if post is pull[0] else self.server.on_floor(post.location),
            )
            for post in pull
        ]
        yield [PullBegan.of(number, result.pulls, elites)]
        yield self.server.catch_up()

        skip_tick = clock.tick + SKIP_TICKS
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

    def _take_places(self, match: Match, lead: BossPost, came_from: Location) -> None:
        server, players = self.server, self.group.players
        server.clear_blocks()
        server.move_to(lead.location, wall_radius(lead.boss))
        side, middle = side_towards(came_from, lead.location), server.on_floor(lead.location)
        for place, player in enumerate(players):
            way = side * START_DISTANCE + abreast(side, place, len(players))
            server.carry(player, (middle + way).facing(side * -1))
            self._game.combat.heal(player, player.max_health)
        for banner in filter(is_banner, self._game.world.entities(match.world)):
            self._game.bodies.teleport(banner, server.on_floor(players[0].location))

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
        for _ in range(REST_TICKS - 1):
            if self._goes_on(match):
                yield group.step()


def _is_near(place: Location, other: Location) -> bool:
    return place.distance_to(other) <= PULL_RANGE
