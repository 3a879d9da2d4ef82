"""A dungeon in its own world: every boss is at its spawn, and the party walks from foe to foe."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence

from mobwright.arena.encounters.dungeon import REST_TICKS, SKIP_TICKS, DungeonRun
from mobwright.arena.encounters.results import PullBegan
from mobwright.hookspecs.bots import cast_bot_votes
from mobwright.model.protocol.effects import Effect
from mobwright.model.rules.matches import BossPost, Match, Outcome
from mobwright.model.world.entities import Elite, Player

_LONGEST_REST_TICKS = 1200
_TELEPORT_BLOCKS = 12
_FRUITLESS_TICKS = 600
"""After so long with no damage dealt and no way to go, they try the other foes first."""
_MOST_SETBACKS = 2
_MOST_VAIN_HUNTS = 6


class RunOnFoot(DungeonRun):
    def _play(self, match: Match, pulls: Sequence[Sequence[BossPost]]) -> Iterator[list[Effect]]:
        groups = [[self._spawn(match, post, post.location) for post in pull] for pull in pulls]
        self.group.seek(None)
        yield self.server.catch_up()
        while self._plan.idle and self._goes_on(match):
            yield self.group.step()

        begun: list[list[Elite]] = []
        setbacks, vain_hunts = Counter[Elite](), 0
        gone: set[Elite] = set()
        while self._goes_on(match):
            gone.update(it for pull in groups for it in pull if not it.alive)
            foes = [
                it for pull in groups for it in pull if it.alive and setbacks[it] < _MOST_SETBACKS
            ]
            needed = (it.elite for it in match.objective_bosses if it.elite and it.elite.alive)
            foes += [it for it in needed if it not in foes]
            if not (foes or match.objective_bosses):
                break
            if not (foes and self._standing):
                yield self.group.step()
                continue
            fewest = min(setbacks[it] for it in foes)
            foe = self._set_out([it for it in foes if setbacks[it] == fewest])
            for pull in (it for it in groups if foe in it and it not in begun):
                begun.append(pull)
                yield [PullBegan.of(len(begun), len(pulls), pull)]
            dealt = self._damage_dealt
            setbacks[foe] += yield from self._hunt(match, foe)
            vain_hunts = vain_hunts + 1 if foe.alive and self._damage_dealt == dealt else 0
            if vain_hunts >= _MOST_VAIN_HUNTS * len(foes):
                self._why_unmet = "the bots gave up, since they could hurt none of the foes left"
                break
            if not foe.alive:
                yield from self._rest(match)

        won = match.outcome is Outcome.VICTORY
        for pull in groups:
            is_skipped = any(setbacks[it] >= _MOST_SETBACKS for it in pull)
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
        footing = self.server.footing(leader.world)
        footing.forget_failures()
        route = footing.route(leader.location, [it.location for it in foes])
        if route.goal is not None:
            self.group.seek(foes[route.goal], route)
            return foes[route.goal]
        foe = min(foes, key=leader.distance_to)
        footing.note_failure(foe.location, self._game.clock.tick)
        self.group.seek(foe)
        return foe

    def _hunt(self, match: Match, foe: Elite) -> Generator[list[Effect], None, int]:
        """Until it is gone, or a script takes the party elsewhere. Returns the setbacks."""
        clock, leader, bots = self._game.clock, self._standing[0], self.group.bots
        skip_tick, hopeful_tick, dealt = clock.tick + SKIP_TICKS, clock.tick, self._damage_dealt
        while foe.alive and self._goes_on(match):
            was_at = leader.location
            yield self.group.step()
            if leader.location.distance_to(was_at) > _TELEPORT_BLOCKS and not foe.in_combat:
                break
            if self._damage_dealt > dealt or any(it.legs.is_travelling for it in bots):
                hopeful_tick, dealt = clock.tick, self._damage_dealt
            if clock.tick >= skip_tick:
                return _MOST_SETBACKS
            if clock.tick >= hopeful_tick + _FRUITLESS_TICKS:
                return 1
        return 0

    @property
    def _damage_dealt(self) -> float:
        return sum(player.damage_dealt for player in self.result.players.values())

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
