"""Runs the EliteScript of one file on one boss."""

from collections.abc import Callable, Iterable, Sequence

import attrs

from mobwright.game import Game
from mobwright.game.powers import GLOBAL_COOLDOWN
from mobwright.model.definitions.powers import ScriptPower
from mobwright.model.limits import LimitError, RefusedError
from mobwright.model.protocol.effects import ScriptFault
from mobwright.model.rules import work
from mobwright.model.rules.triggers import Occasion, Trigger
from mobwright.model.world.entities import Elite, Living, Player
from mobwright.model.world.geometry import Location
from mobwright.model.world.statuses import Status
from mobwright.scripting.actions import shows
from mobwright.scripting.budgets import TickBudget
from mobwright.scripting.elitescript import specs
from mobwright.scripting.elitescript.actions import KINDS
from mobwright.scripting.elitescript.actions.messages import sketch_particles, spawn_particle
from mobwright.scripting.elitescript.calls import CallChain, CallStack
from mobwright.scripting.elitescript.conditions import ConditionCheck
from mobwright.scripting.elitescript.cues import Cue, Run
from mobwright.scripting.elitescript.parsing import parse
from mobwright.scripting.elitescript.scope import Scope
from mobwright.scripting.elitescript.specs import Action, Script, Target
from mobwright.scripting.instance import Instance
from mobwright.scripting.zones.zone import TOO_LARGE, watch

_DEBUG_PUFF = shows.Puff("END_ROD")


@attrs.define
class ScriptHost:
    """What the scripts of all of one host's bosses share."""

    fire: Callable[[Elite, Occasion], None]
    stack: CallStack = attrs.Factory(CallStack)
    faults: set[tuple[str, int | str]] = attrs.Factory(set)
    """By file, the lines that have been reported and their reasons."""
    warnings: set[str] = attrs.Factory(set)


class ScriptInstance(Instance):
    afterlife_ticks = 12_000
    """Long enough for a death's scripts to finish. It ends those that call themselves."""

    def __init__(
        self, host: ScriptHost, power: ScriptPower, game: Game, elite: Elite, budget: TickBudget
    ) -> None:
        super().__init__(game, elite, power, budget, host.warnings)
        self.pending: dict[int, Cue] = {}
        """The actions that wait or repeat, by their tasks."""
        self._host = host
        self._source = parse(power)
        self._ready_ticks: dict[str, int] = {}
        self._runaways: set[str] = set()
        self.triggers = frozenset(self._source.by_trigger)
        listeners = self._source.by_trigger.get
        crossed = (*listeners(Trigger.ZONE_ENTER, ()), *listeners(Trigger.ZONE_LEAVE, ()))
        for script in dict.fromkeys(crossed):
            if script.zone:
                self._watch(script)

    def run(self, occasion: Occasion) -> None:
        for script in self._source.by_trigger[occasion.trigger]:
            if not self.closed and self._is_ready(script):
                self._play(Run(script, CallChain((script.name,)), occasion.other, occasion))

    def _is_ready(self, script: Script) -> bool:
        clock = self.game.clock
        return not (script.cooldowns and script.cooldowns.gate) or (
            clock.tick >= self._ready_ticks.get(script.name, 0)
            and not clock.cooldown(self.elite, GLOBAL_COOLDOWN)
        )

    def _play(self, run: Run) -> None:
        script, line = run.script, run.script.line
        if script.name in self._runaways or self.account.overdrawn:
            return
        try:
            if (
                script.conditions
                and not ConditionCheck(script.conditions, self._scope(run)).allows_script()
            ):
                return
            for action in script.actions:
                line = action.line
                self._start(run, action)
            self._start_cooldowns(script)
        except RefusedError as refusal:
            self._give_up(run.chain, line, refusal)
        run.occasion = None

    def _start_cooldowns(self, script: Script) -> None:
        if script.cooldowns:
            clock, ready = self.game.clock, self._ready_ticks
            local = script.cooldowns.local_ticks.draw(self.random)
            ready[script.name] = max(ready.get(script.name, 0), clock.tick + local)
            shared = script.cooldowns.global_ticks.draw(self.random)
            if shared > clock.cooldown(self.elite, GLOBAL_COOLDOWN):
                clock.set_cooldown(self.elite, GLOBAL_COOLDOWN, shared)

    def _scope(self, run: Run, target: Target = specs.NOTHING) -> Scope:
        whom, zone = run.direct_target, run.script.zone
        return Scope(self, self.random, self.budget, whom, zone, target, run.landing, run.caller)

    def _start(self, run: Run, action: Action) -> None:
        """Raises only if the boss is out of actions or timers, which ends the script."""
        self.budget.spend("actions")
        if action.action not in KINDS:
            self.game.display.unsupported(action.counted_as)
            return
        cue = Cue(self, run, action, self._scope(run, action.target), self._call)
        try:
            _fix_what_does_not_track(cue)
        except RefusedError as refusal:
            self._report(run.chain, action.line, str(refusal))
            return
        wait, interval = cue.whole(action.wait), cue.whole(action.repeat_every)
        if interval > 0:
            # The repeating task starts after the wait, and a task first runs on the next tick.
            self._schedule(cue, max(wait, 0) + 1, interval, cue.whole(action.times))
        elif wait > 0:
            self._schedule(cue, wait, wait, 1)
        else:
            self._perform(cue)

    def _schedule(self, cue: Cue, delay: int, interval: int, times: int) -> None:
        runs = 0

        def come_due() -> None:
            nonlocal runs
            runs += 1
            if runs == times:
                self.cancel(task)
            try:
                self.budget.spend("actions")
            except LimitError as refusal:
                self._give_up(cue.run.chain, cue.action.line, refusal)
                return
            if not ((times > 0 or self.elite.alive) and self._perform(cue)):
                self.cancel(task)

        task = self.schedule(delay, come_due, interval)
        if not self.closed:
            self.pending[task] = cue

    def _perform(self, cue: Cue) -> bool:
        """One run of an action. False if its conditions block it."""
        action, kind = cue.action, KINDS[cue.action.action]
        account, units_before = self.account, self.account.units
        self.ledger.charge(work.ACTION)
        try:
            if (
                action.conditions
                and not ConditionCheck(action.conditions, cue.scope).allows_action()
            ):
                return False
            if action.overfills:
                raise LimitError(TOO_LARGE)
            if self.game.display.cosmetics and (kind.cosmetic or action.debug):
                with self.showing():
                    self.ledger.prepay(work.SHOW)
                    _show(Cue(self, cue.run, action, cue.scope.cosmetic(), self._call))
            if self.onlooker and kind.perform is spawn_particle:
                with self.sketching():
                    scope = cue.scope.for_onlooker()
                    sketch_particles(Cue(self, cue.run, action, scope, self._call))
            if not kind.cosmetic:
                kind.perform(cue)
        except RefusedError as refusal:
            self._report(cue.run.chain, action.line, str(refusal))
        spent = account.units - units_before
        account.note_run(spent, cue.run.script.name, action.line, self.elite)
        if names := action.scripts:
            if action.only_run_one_script:
                names = (names[self.random.integer(0, len(names) - 1)],)
            self._call(cue, names, cue.run.landing)
        return True

    def _call(self, cue: Cue, names: Sequence[str], landing: Location | None) -> None:
        stack, line = self._host.stack, cue.action.line
        for name in names:
            script, chain = self._source.scripts[name], cue.run.chain.then(name)
            try:
                self.budget.spend("actions")
            except LimitError as refusal:
                self._give_up(chain, line, refusal)
                return
            try:
                caller = cue.scope.for_callee() if script.inherits else None
                if not stack.enter(name):
                    return
            except RefusedError as refusal:
                self._report(chain, line, str(refusal))
                return
            try:
                self._play(Run(script, chain, cue.run.direct_target, None, landing, caller))
            finally:
                stack.leave()

    def _watch(self, script: Script) -> None:
        run = Run(script, CallChain((script.name,)))
        scope, whole_zone = self._scope(run), Target(target_type=specs.OWN_ZONE[0])
        self.account.note_run(work.TIMER.units, script.name, script.line, self.elite)

        def inside() -> Sequence[Living]:
            try:
                return scope.entities(whole_zone)
            except RefusedError as refusal:
                self._report(run.chain, script.line, str(refusal))
                return ()

        def announce(trigger: Trigger) -> Callable[[Living], None]:
            return lambda entity: self._host.fire(self.elite, Occasion(trigger, entity))

        try:
            watch(self, inside, announce(Trigger.ZONE_ENTER), announce(Trigger.ZONE_LEAVE))
        except LimitError as refusal:
            self._report(run.chain, script.line, str(refusal))

    def _give_up(self, chain: CallChain, line: int, refusal: RefusedError) -> None:
        """A loop that has used up the boss's actions or timers would do so on every tick."""
        self._report(chain, line, str(refusal))
        if not self._runaways.issuperset(chain.looping):
            self._runaways.update(chain.looping)
            for task, cue in list(self.pending.items()):
                if not self._runaways.isdisjoint(cue.run.chain.names):
                    self.cancel(task)

    def _report(self, chain: CallChain, line: int, reason: str) -> None:
        """Once for a line, and once for a reason: one limit can refuse every line of a file."""
        self.ledger.charge(work.REFUSAL)
        marks: Iterable[tuple[str, int | str]] = ((self.file, line), (self.file, reason))
        if self.account.overdrawn or not self._host.faults.isdisjoint(marks):
            return
        self._host.faults.update(marks)
        names = chain.loop or chain.names
        if chain.loop:
            reason += f"; {names[-1]!r} runs itself: {' > '.join(names)}"
        fault = ScriptFault(self.file, line, chain.names[-1], reason, self.elite.boss.id, names)
        self.game.display.script_fault(fault, once=True)

    def cancel(self, task: int) -> None:
        self.pending.pop(task, None)
        super().cancel(task)

    def hold(self, entity: Living, status: Status) -> None:
        """What a death script sets would be undone at once, so it is left in place instead.

        That is how a reinforcement lowers its boss's shield. Nothing endless is left on a player.
        """
        super().hold(entity, status)
        if self.elite.dead and (status.ticks or not isinstance(entity, Player)):
            del self._overrides[entity, status.name]

    def outlive_boss(self) -> None:
        self.release_overrides()
        super().outlive_boss()


def _fix_what_does_not_track(cue: Cue) -> None:
    action, scope = cue.action, cue.scope
    animated = scope.zone_spec is not None and scope.zone_spec.animated
    if animated:
        scope.fixed_zone = scope.zone()
    for target in (action.target, action.final_target):
        if animated or not target.track:
            scope.fix(target)


def _show(cue: Cue) -> None:
    if cue.action.debug:
        shows.show_particles(cue.power, _DEBUG_PUFF, cue.places())
    if (kind := KINDS[cue.action.action]).cosmetic:
        kind.perform(cue)
