"""One attempt at a trial, from copying its arena to sending the player back."""

import attrs

from mobwright import (
    Admission,
    BossDefinition,
    ClassForm,
    Elite,
    Game,
    Kill,
    Living,
    Match,
    Mob,
    Outcome,
    Player,
    RefusedError,
    Timer,
    Title,
    WorldCopied,
    hookimpl,
    literal,
)
from mobwright.plugins.advanced_combat.progress import Progress
from mobwright.plugins.advanced_combat.trials import grounds
from mobwright.plugins.advanced_combat.trials.admission import Gatekeeper
from mobwright.plugins.advanced_combat.trials.fees import Fees, coins
from mobwright.plugins.advanced_combat.trials.instructors import Instructors

COUNTDOWN_TICKS = 60
TIME_LIMIT_TICKS = 6000
CHECK_TICKS = 5
VICTORY_TICKS = 60
"""How long the winner stays, to hear the instructor's last words."""


@attrs.define(eq=False)
class Attempt:
    player: Player
    form: ClassForm
    fee: int
    boss: BossDefinition
    world: str = ""
    match: Match | None = None
    instructor: Elite | None = None
    last_tick: int = 0
    watch: Timer | None = None
    is_over: bool = False
    reason: str = ""
    """Why it is over."""


class Attempts:
    def __init__(
        self,
        game: Game,
        progress: Progress,
        gatekeeper: Gatekeeper,
        fees: Fees,
        instructors: Instructors,
    ) -> None:
        self._game = game
        self._progress = progress
        self._gatekeeper = gatekeeper
        self._fees = fees
        self._instructors = instructors
        self._by_world: dict[str, Attempt] = {}

    def begin(self, player: Player, form: ClassForm, quoted: int) -> Attempt:
        if (earlier := self._of(player)) and earlier.match is None:
            raise RefusedError(f"your {earlier.form.name} trial is being prepared")
        attempt = Attempt(player, form, quoted, self._gatekeeper.admit(player, form, quoted))
        attempt.world = self._game.matches.copy_world(grounds.blueprint(form), self._arena_copied)
        self._by_world[attempt.world] = attempt
        return attempt

    def give_up(self, player: Player) -> None:
        attempt = self._of(player)
        if attempt is None or attempt.is_over:
            raise RefusedError("you are in no trial")
        self._finish(attempt, Outcome.DEFEAT, "you gave up")

    def _of(self, player: Player) -> Attempt | None:
        return next((it for it in self._by_world.values() if it.player is player), None)

    def _arena_copied(self, copied: WorldCopied) -> None:
        attempt = self._by_world[copied.world]
        try:
            if copied.failure is not None:
                raise RefusedError("the trial's arena could not be made")
            self._enter(attempt)
        except RefusedError as refusal:
            self._finish(attempt, None, str(refusal))

    def _enter(self, attempt: Attempt) -> None:
        game, player, start = self._game, attempt.player, grounds.south(attempt.world)
        # Asked again, since the copy has taken time.
        attempt.boss = self._gatekeeper.admit(player, attempt.form, attempt.fee)
        match = attempt.match = game.matches.open(attempt.world, start=start)
        if not game.matches.admit(match, [player]):
            raise RefusedError("a plugin did not admit you")
        game.bodies.teleport(player, start, absolute=True)
        game.display.show(Title(player.id, f"&6{attempt.form.name} trial", "&7Get ready"))
        game.matches.start(match, COUNTDOWN_TICKS)

    @hookimpl
    def after_match_start(self, match: Match) -> None:
        attempt, game = self._by_world.get(match.world), self._game
        if attempt is None or attempt.is_over:
            return
        attempt.instructor = game.spawns.boss(attempt.boss, grounds.north(match.world))
        attempt.last_tick = game.clock.tick + TIME_LIMIT_TICKS
        if reason := self._malfunction(attempt):
            self._finish(attempt, None, reason)
        elif not self._fees.take(attempt.player, attempt.fee):
            self._finish(attempt, None, f"you can no longer pay {coins(attempt.fee)}")
        else:
            game.display.tell(attempt.player, f"&7You paid {coins(attempt.fee)}. Begin!")
            attempt.watch = game.clock.every(CHECK_TICKS, lambda: self._check(attempt))

    def _check(self, attempt: Attempt) -> None:
        if reason := self._malfunction(attempt):
            self._finish(attempt, None, reason)
        elif attempt.player.world != attempt.world:
            self._finish(attempt, Outcome.DEFEAT, "you left the arena")
        elif self._game.clock.tick >= attempt.last_tick:
            self._finish(attempt, Outcome.DEFEAT, "the time ran out")

    def _malfunction(self, attempt: Attempt) -> str | None:
        """Why the trial cannot go on, if that is not the challenger's fault."""
        try:
            self._progress.require(attempt.player)
        except RefusedError as refusal:
            return str(refusal)
        instructor = attempt.instructor
        if not (instructor and instructor.alive and instructor.world == attempt.world):
            return "the instructor has vanished"
        if not self._instructors.is_whole(instructor):
            return "one of the instructor's powers has stopped"
        return None

    @hookimpl(trylast=True)
    def after_kill(self, kill: Kill) -> None:
        attempt = self._by_world.get(kill.elite.world)
        if attempt is None or attempt.is_over or kill.elite is not attempt.instructor:
            return
        player, form = attempt.player, attempt.form
        if not self._progress.is_loaded(player):
            self._finish(attempt, None, "your classes are not loaded")
        elif not player.alive or player.world != attempt.world:
            self._finish(attempt, Outcome.DEFEAT, "you did not see it through")
        else:
            record = self._progress.record(player).with_trials([form.id])
            self._progress.store(player, attrs.evolve(record, selected=form.id))
            self._game.display.show(Title(player.id, f"&6{form.name}", "&aUnlocked"))
            self._finish(attempt, Outcome.VICTORY, f"{form.name} is unlocked and selected")

    def _finish(self, attempt: Attempt, outcome: Outcome | None, reason: str) -> None:
        """With no `outcome` it is aborted."""
        if attempt.is_over:
            return
        game, player, match = self._game, attempt.player, attempt.match
        attempt.is_over, attempt.reason = True, reason
        if attempt.watch:
            attempt.watch.cancel()
        verdicts = {Outcome.VICTORY: "&aYou won the $ trial", None: "&eThe $ trial is off"}
        verdict = verdicts.get(outcome, "&cYou lost the $ trial").replace("$", attempt.form.name)
        game.display.tell(player, f"{verdict}: {literal(reason)}.")
        (self._fees.keep if outcome else self._fees.refund)(player)
        if match is None:
            game.matches.revoke_copy(self._by_world.pop(attempt.world).world)
            return
        game.matches.end(match, outcome, reason)
        if attempt.instructor and attempt.instructor.world != attempt.world:
            game.spawns.remove(attempt.instructor)
        stay_ticks = VICTORY_TICKS if outcome is Outcome.VICTORY else 1
        game.clock.after(stay_ticks, lambda: game.matches.close(match))

    @hookimpl
    def after_match_end(self, match: Match) -> None:
        if attempt := self._by_world.get(match.world):
            lost = match.outcome is not None
            reason = "the run was ended early" if lost else "the run was shut down"
            self._finish(attempt, Outcome.DEFEAT if lost else None, reason)

    @hookimpl
    def after_death(self, victim: Living) -> None:
        attempt = self._by_world.get(victim.world)
        if attempt and victim is attempt.player:
            self._finish(attempt, Outcome.DEFEAT, "you fell")

    @hookimpl
    def after_match_leave(self, match: Match, player: Player) -> None:
        if attempt := self._by_world.get(match.world):
            self._finish(attempt, Outcome.DEFEAT, "you left")

    @hookimpl
    def after_match_close(self, match: Match) -> None:
        self._by_world.pop(match.world, None)

    @hookimpl
    def after_player_leave(self, player: Player) -> None:
        if attempt := self._of(player):
            self._finish(attempt, None, "you left")

    @hookimpl
    def before_stop(self) -> None:
        for attempt in list(self._by_world.values()):
            self._finish(attempt, None, "the server is stopping")

    @hookimpl
    def before_match_join(self, admission: Admission) -> None:
        attempt = self._by_world.get(admission.match.world)
        if attempt and admission.player is not attempt.player:
            admission.cancel()

    @hookimpl
    def is_damage_vetoed(self, victim: Living, attacker: Living | None) -> bool | None:
        """Whoever has come in by other means can neither help nor be hurt."""
        attempt = self._by_world.get(victim.world)
        if attempt is None or attacker is None:
            return None
        sides = [it.master if isinstance(it, Mob) else it for it in (victim, attacker)]
        return any(side and side is not attempt.player for side in sides) or None

    @hookimpl
    def is_player_busy(self, player: Player) -> bool | None:
        return self._of(player) is not None or None
