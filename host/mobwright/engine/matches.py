"""The states of a match, and its roster."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mobwright.hookspecs import dungeons
from mobwright.hookspecs import matches as hooks
from mobwright.model.effects import MatchChanged
from mobwright.model.entities import Elite, Player
from mobwright.model.geometry import Location
from mobwright.model.limits import RefusedError
from mobwright.model.matches import Admission, Dungeon, Match, MatchState, Outcome

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_OVER = (MatchState.ENDED, MatchState.CLOSED)


class Matches:
    def __init__(self, engine: "Engine") -> None:
        self._engine = engine
        self._by_world: dict[str, Match] = {}
        self._by_player: dict[Player, Match] = {}
        self._opened = 0

    def open(
        self,
        world: str,
        *,
        start: Location | None = None,
        managed: bool = False,
        practice: bool = False,
        dungeon: Dungeon | None = None,
    ) -> Match:
        if world in self._by_world:
            raise RefusedError(f"the world {world!r} already holds a match")
        self._opened += 1
        match = Match(
            id=f"m{self._opened}",
            world=world,
            start=start,
            managed=managed,
            practice=practice,
            dungeon=dungeon,
        )
        self._by_world[world] = match
        self._engine.world.space(world)
        self._enter(match, MatchState.WAITING)
        return match

    def admit(self, match: Match, players: Sequence[Player]) -> bool:
        def all_free() -> bool:
            free = all(player.alive and player not in self._by_player for player in players)
            return free and match.state is MatchState.WAITING

        def welcome(player: Player) -> bool:
            admission = Admission(match=match, player=player)
            return self._engine.hooks.offer(hooks.before_match_join, admission)

        players = list(dict.fromkeys(players))
        # Checked twice, because a listener may have changed things.
        if not (all_free() and all(map(welcome, players)) and all_free()):
            return False
        for player in players:
            self._by_player[player] = match
            match.roster.append(player)
            match.return_points[player.id] = player.location
        for player in players:
            self._engine.players.refresh(player)
            self._engine.hooks.tell(hooks.after_match_join, match, player)
        return True

    def start(self, match: Match, countdown_ticks: int = 0, objective: Elite | None = None) -> None:
        if match.state is not MatchState.WAITING:
            raise RefusedError(f"a match that is {match.state} cannot start")
        match.objective = objective
        self._enter(match, MatchState.STARTING)
        if countdown_ticks > 0:
            self._engine.clock.after(countdown_ticks, lambda: self._begin(match))
        else:
            self._begin(match)

    def _begin(self, match: Match) -> None:
        if match.state is MatchState.STARTING:
            for player in list(match.roster) if match.start else ():
                self._engine.bodies.teleport(player, match.start or player.location)
            self._enter(match, MatchState.ONGOING)
            self._engine.hooks.tell(hooks.after_match_start, match)

    def end(self, match: Match, outcome: Outcome | None) -> None:
        if match.state in _OVER:
            return
        had_started, match.outcome = match.state is MatchState.ONGOING, outcome
        self._enter(match, MatchState.ENDED)
        if had_started:
            self._engine.hooks.tell(hooks.after_match_end, match)

    def leave(self, player: Player) -> None:
        match = self._by_player.pop(player, None)
        if match is None:
            return
        match.roster.remove(player)
        self._engine.bodies.teleport(player, match.return_points.pop(player.id))
        self._engine.players.refresh(player)
        self._engine.hooks.tell(hooks.after_match_leave, match, player)
        if not match.roster:
            self.end(match, Outcome.DEFEAT)

    def close(self, match: Match) -> None:
        self.end(match, None)
        if match.state is MatchState.CLOSED:
            return
        engine = self._engine
        self._enter(match, MatchState.CLOSED)
        for player in list(match.roster):
            self.leave(player)
        del self._by_world[match.world]
        if match.managed:
            for entity in engine.world.entities(match.world):
                if not isinstance(entity, Player):
                    engine.spawns.remove(entity)
            engine.blocks.clear(match.world)
            engine.world.forget(match.world)
        engine.hooks.tell(hooks.after_match_close, match)

    def of(self, player: Player) -> Match | None:
        return self._by_player.get(player)

    def in_world(self, world: str) -> Match | None:
        return self._by_world.get(world)

    def party(self, player: Player) -> Sequence[Player]:
        return self._engine.hooks.ask(dungeons.party_members, player) or (player,)

    def nearby_party(self, player: Player, at: Location) -> Sequence[Player]:
        members = self._engine.hooks.ask(dungeons.nearby_party_members, player, at)
        return (player,) if members is None else members

    def is_practice(self, world: str) -> bool:
        match = self._by_world.get(world)
        return match is not None and match.practice

    def killed(self, elite: Elite) -> None:
        match = self._by_world.get(elite.world)
        if match and match.objective is elite:
            self.end(match, Outcome.VICTORY)

    def end_the_lost(self) -> None:
        for match in list(self._by_world.values()):
            if match.roster and not any(player.alive for player in match.roster):
                self.end(match, Outcome.DEFEAT)

    def _enter(self, match: Match, state: MatchState) -> None:
        match.state = state
        self._engine.emit(MatchChanged(match.id, state, match.outcome))
