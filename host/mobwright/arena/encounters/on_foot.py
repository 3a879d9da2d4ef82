"""A dungeon in its own world: every boss is at its spawn, and the party walks from foe to foe."""

from collections.abc import Generator, Iterator, Sequence

from mobwright.arena.encounters.dungeon import REST_TICKS, SKIP_TICKS, DungeonRun
from mobwright.arena.encounters.results import PullBegan
from mobwright.hookspecs.bots import cast_bot_votes
from mobwright.model.protocol.effects import Effect
from mobwright.model.rules.matches import BossPost, Match, Outcome
from mobwright.model.world.entities import Elite, Player

_LONGEST_REST_TICKS = 1200
_TELEPORT_BLOCKS = 12


class RunOnFoot(DungeonRun):
    def _play(self, match: Match, pulls: Sequence[Sequence[BossPost]]) -> Iterator[list[Effect]]:
        groups = [[self._spawn(match, post, post.location) for post in pull] for pull in pulls]
        self.group.seek(None)
        yield self.server.catch_up()
        while self._plan.idle and self._goes_on(match):
            yield self.group.step()

        begun: list[list[Elite]] = []
        skipped: set[Elite] = set()
        gone: set[Elite] = set()
        while self._goes_on(match):
            gone.update(it for pull in groups for it in pull if not it.alive)
            foes = [it for pull in groups for it in pull if it.alive and it not in skipped]
            needed = (it.elite for it in match.objective_bosses if it.elite and it.elite.alive)
            foes += [it for it in needed if it not in foes]
            if not (foes or match.objective_bosses):
                break
            if not (foes and self._standing):
                yield self.group.step()
                continue
            foe = self._set_out(foes)
            for pull in (it for it in groups if foe in it and it not in begun):
                begun.append(pull)
                yield [PullBegan.of(len(begun), len(pulls), pull)]
            if (yield from self._hunt(match, foe)):
                skipped.add(foe)
            if not foe.alive:
                yield from self._rest(match)

        won = match.outcome is Outcome.VICTORY
        for pull in groups:
            is_skipped = not skipped.isdisjoint(pull)
            is_last = won and pull in begun[-1:]
            is_over = is_last or all(it.dead or it in gone for it in pull)
            self.result.pulls_cleared += is_over
            self.result.pulls_skipped += is_skipped and not is_over

    @property
    def _standing(self) -> list[Player]:
        return [player for player in self.group.players if player.fighting]

    def _set_out(self, foes: Sequence[Elite]) -> Elite:
        """For the nearest on foot. If none can be reached, for the nearest as the crow flies."""
        leader = self._standing[0]
        route = self.server.footing(leader.world).route(
            leader.location, [it.location for it in foes]
        )
        foe = min(foes, key=leader.distance_to) if route.goal is None else foes[route.goal]
        self.group.seek(foe, None if route.goal is None else route)
        return foe

    def _hunt(self, match: Match, foe: Elite) -> Generator[list[Effect], None, bool]:
        """Until it is gone, or a script takes the party elsewhere. Returns whether they gave up."""
        clock, leader = self._game.clock, self._standing[0]
        skip_tick = clock.tick + SKIP_TICKS
        while foe.alive and self._goes_on(match):
            was_at = leader.location
            yield self.group.step()
            if leader.location.distance_to(was_at) > _TELEPORT_BLOCKS and not foe.in_combat:
                break
            if clock.tick >= skip_tick:
                return True
        return False

    def _rest(self, match: Match) -> Iterator[list[Effect]]:
        """They finish off what has joined in, and revive the fallen. A quiet spell heals them."""
        game, group = self._game, self.group
        group.seek(None)
        last_tick, quiet_ticks = game.clock.tick + _LONGEST_REST_TICKS, 0
        while self._goes_on(match) and game.clock.tick < last_tick and quiet_ticks < REST_TICKS:
            yield group.step()
            quiet_ticks = 0 if group.is_fighting else quiet_ticks + 1
            if quiet_ticks == 1:
                self.server.driver.hooks.tell(cast_bot_votes, group.players, False)
        for player in self._standing if quiet_ticks >= REST_TICKS else ():
            game.combat.heal(player, player.max_health)
