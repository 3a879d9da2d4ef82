"""An instance from its lobby to its close: bosses, countdown, objectives and outcome."""

from collections.abc import Callable, Iterator

import attrs

from mobwright import (
    TICKS_PER_SECOND,
    Dungeon,
    Elite,
    Game,
    Living,
    Match,
    MatchState,
    Outcome,
    PackageDefinition,
    Player,
    RefusedError,
    Timer,
    Title,
    hookimpl,
)
from mobwright.plugins.dungeons.checks import Checks
from mobwright.plugins.dungeons.destinations import Destination, title_of
from mobwright.plugins.dungeons.objectives import Objectives

_SPAWN_TICKS = 60
_HINT_TICKS = 1200
_COUNTDOWN_SECONDS = 3
_STAY_TICKS = 2400
_LOOK_TICKS = 100
"""No hook tells of a summoner that is taken to another world."""
_IMPASSE_TICKS = 100
"""For a death script or a plugin to spawn what is missing."""
_HINT = "&7When everyone is here, &e/em start&7 begins the run. &e/em quit&7 leaves it."


@attrs.define(eq=False)
class Run:
    match: Match
    package: PackageDefinition
    dungeon: Dungeon
    objectives: Objectives
    timers: list[Timer] = attrs.Factory(list)


class Runs:
    def __init__(self, game: Game, checks: Checks) -> None:
        self._game = game
        self._checks = checks
        self._runs: dict[Match, Run] = {}

    def __iter__(self) -> Iterator[Run]:
        return iter(self._runs.values())

    def of(self, player: Player) -> Run | None:
        match = self._game.matches.of(player)
        return self._runs.get(match) if match else None

    def open(self, destination: Destination, world: str) -> Match:
        game, package, dungeon = self._game, destination.package, destination.dungeon
        start = package.start_location.in_world(world) if package.start_location else None
        match = game.matches.open(world, start=start, dungeon=dungeon)
        run = self._runs[match] = Run(match, package, dungeon, Objectives(game, match, package))
        self._checks.report(package)
        run.timers.append(game.clock.every(_HINT_TICKS, lambda: self._hint(match)))
        run.timers.append(game.clock.every(_LOOK_TICKS, lambda: self._judge(run)))
        if not match.staged:
            self._after(run, _SPAWN_TICKS, lambda: self._populate(run))
        return match

    def start(self, player: Player) -> None:
        run = self.of(player)
        if run is None or player not in run.match.roster:
            raise RefusedError("you are playing in no dungeon")
        match, needed = run.match, run.package.min_player_count
        if match.state is not MatchState.WAITING:
            raise RefusedError("this run has already started")
        if len(match.standing) < needed:
            raise RefusedError(f"it takes {needed} players, and you are {len(match.standing)}")
        self._game.matches.start(match, _COUNTDOWN_SECONDS * TICKS_PER_SECOND)
        self._tell(match, f"&a{player.chat_name} starts the run.")
        self._count_down(run, _COUNTDOWN_SECONDS)

    @hookimpl
    def after_match_join(self, match: Match, player: Player) -> None:
        if run := self._runs.get(match):
            self._after(run, 1, lambda: self._take_to_lobby(run, player))

    @hookimpl
    def after_elite_spawn(self, elite: Elite) -> None:
        if run := self._run_of(elite):
            run.objectives.meet(elite)

    @hookimpl
    def after_death(self, victim: Living) -> None:
        if isinstance(victim, Elite) and (run := self._run_of(victim)):
            for kills, amount in run.objectives.count(victim):
                self._tell(run.match, f"&7Objective: &f{victim.name}&7 slain ({kills}/{amount}).")
            self._judge(run, victim)

    @hookimpl
    def after_elite_remove(self, elite: Elite) -> None:
        if not elite.dead and (run := self._run_of(elite)):
            # One whose spawn was cancelled has not been told of before.
            run.objectives.meet(elite)
            self._judge(run, elite)

    @hookimpl(trylast=True)
    def after_match_start(self, match: Match) -> None:
        if run := self._runs.get(match):
            self._judge(run)

    @hookimpl
    def after_match_end(self, match: Match) -> None:
        run = self._runs.get(match)
        if run and match.outcome is Outcome.VICTORY:
            for player in match.standing:
                self._game.combat.heal(player, player.max_health)
            self._tell(match, "&6Victory!&7 You may stay two minutes, or leave with &e/em quit&7.")
            self._after(run, _STAY_TICKS, lambda: self._game.matches.close(match))
        elif run:
            if match.outcome is Outcome.DEFEAT:
                self._tell(match, "&cDefeat: nobody is left standing.")
            self._game.matches.close(match)

    @hookimpl
    def after_match_leave(self, match: Match, player: Player) -> None:
        run, matches = self._runs.get(match), self._game.matches
        if run is None:
            return
        if farewell := run.package.region_leave_message:
            self._game.display.tell(player, farewell)
        if match.state is MatchState.CLOSED:
            return
        self._tell(match, f"&e{player.chat_name} leaves the dungeon.")
        if not match.standing:
            matches.end(match, Outcome.DEFEAT)
            matches.close(match)
        elif (
            match.state is MatchState.STARTING and len(match.roster) < run.package.min_player_count
        ):
            self._tell(match, "&cToo few are left to start.")
            matches.close(match)

    @hookimpl
    def after_match_close(self, match: Match) -> None:
        run = self._runs.pop(match, None)
        for timer in run.timers if run else ():
            timer.cancel()

    def _take_to_lobby(self, run: Run, player: Player) -> None:
        game, match, package = self._game, run.match, run.package
        if player in match.roster and package.teleport_location:
            lobby = package.teleport_location.in_world(match.world)
            game.bodies.teleport(player, lobby, absolute=True)
            welcome = package.region_enter_message or f"&7You are in {title_of(run.dungeon)}."
            game.display.tell(player, welcome)
            game.display.tell(player, _HINT)

    def _hint(self, match: Match) -> None:
        if match.state is MatchState.WAITING:
            self._game.display.tell(match.roster, _HINT)

    def _populate(self, run: Run) -> None:
        game = self._game
        for post in run.objectives.posts:
            reloaded = game.content.bosses.get(post.boss.id)
            boss = reloaded if reloaded and reloaded.instanced else post.boss
            if not run.match.is_over:
                game.spawns.boss(boss, post.location, level=run.dungeon.level_of(boss))

    def _count_down(self, run: Run, seconds: int) -> None:
        for player in run.match.roster:
            self._game.display.show(Title(player.id, f"&e{seconds}", "", 0, TICKS_PER_SECOND, 0))
        if seconds > 1:
            self._after(run, TICKS_PER_SECOND, lambda: self._count_down(run, seconds - 1))

    def _run_of(self, elite: Elite) -> Run | None:
        """By where it spawned, since it may have been taken to another world."""
        match = self._game.matches.in_world(elite.spawn_point.world)
        return self._runs.get(match) if match else None

    def _judge(self, run: Run, gone: Elite | None = None) -> None:
        run.objectives.make_up(gone)
        if run.objectives.are_met and run.match.state is MatchState.ONGOING:
            self._game.matches.end(run.match, Outcome.VICTORY)
        elif run.objectives.impasse():
            self._after(run, _IMPASSE_TICKS, lambda: self._give_up(run))

    def _give_up(self, run: Run) -> None:
        if file := run.objectives.impasse():
            self._game.matches.call_off(run.match, f"it asks for more of {file} than it spawns")

    def _after(self, run: Run, ticks: int, action: Callable[[], None]) -> None:
        run.timers.append(self._game.clock.after(ticks, action))

    def _tell(self, match: Match, text: str) -> None:
        self._game.display.tell((*match.roster, *match.watchers), text)
