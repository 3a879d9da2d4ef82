"""A class's trial, entered by a bot that just qualifies."""

from collections.abc import Iterator

import attrs

from mobwright.arena.bots.party import Member, default_name
from mobwright.arena.encounters.course import Course
from mobwright.arena.encounters.plan import Plan, PlanError, UnplayableError
from mobwright.arena.server.server import WALL_RADIUS, Server
from mobwright.hookspecs.bots import lead_bot_into_trial
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.limits import RefusedError
from mobwright.model.protocol.effects import Effect, EliteSpawned
from mobwright.model.protocol.inputs import DEFAULT_SPAWN
from mobwright.model.rules.classes import ClassForm
from mobwright.model.rules.matches import Match, Outcome
from mobwright.model.world.entities import Player
from mobwright.model.world.geometry import Location, Vec
from mobwright.runtime import Host

_SOUTH = Vec(z=1)


def trial_form(host: Host, boss: BossDefinition) -> ClassForm | None:
    """The form whose trial this boss holds on this host. With none it is an ordinary boss."""
    return host.game.classes.forms.get(boss.class_trial or "") if boss.is_enabled else None


class TrialRun(Course):
    def __init__(self, host: Host, plan: Plan, boss: BossDefinition, form: ClassForm) -> None:
        if len(plan.party) > 1:
            raise PlanError(f"a trial is for one player, and the party has {len(plan.party)}")
        if plan.difficulty or plan.level not in (None, boss.level):
            raise PlanError("a trial has one level and one difficulty; leave out the option")
        self._form = form
        server = Server(host, DEFAULT_SPAWN, None, flat=plan.flat, real=True)
        super().__init__(server, plan, (_challenger(plan, form),), boss.level)
        self.result.phases = len(boss.phases) + 1

    def assemble(self) -> list[Effect]:
        return self.group.assemble(DEFAULT_SPAWN, _SOUTH)

    def ticks(self) -> Iterator[list[Effect]]:
        game, plan, (player,) = self._game, self._plan, self.group.players
        match, entering = self._enter(player)
        match.practice = plan.practice
        centre = Location(match.world, DEFAULT_SPAWN.x, player.y, DEFAULT_SPAWN.z)
        self.server.move_to(centre, WALL_RADIUS)
        self.result.terrain = "world" if self.server.is_real(match.world) else "flat"
        yield entering
        while not match.is_over and game.clock.tick < plan.last_tick:
            yield (effects := self.group.step())
            phases = (it.phase for it in effects if isinstance(it, EliteSpawned))
            self.result.phase = max(self.result.phase, max(phases, default=1))
        if match.called_off:
            self.result.notes.append(f"the trial was called off: {match.called_off}")
        game.matches.end(match, Outcome.TIMEOUT)
        yield self.server.catch_up()
        self.result.outcome = match.outcome or Outcome.TIMEOUT

    def _enter(self, player: Player) -> tuple[Match, list[Effect]]:
        try:
            ticks = list(self.server.enter(lead_bot_into_trial, player, self._form))
            if (match := self._game.matches.of(player)) is None:
                raise RefusedError("no match was opened")
        except RefusedError as refusal:
            raise UnplayableError(f"{player.name} was turned away: {refusal}") from None
        return match, [effect for effects in ticks for effect in effects]


def _challenger(plan: Plan, form: ClassForm) -> Member:
    """It plays the parent form, finished; by default with the least skills that admit it."""
    least = form.band.admission_skill_level
    member = plan.party[0] if plan.party else Member(default_name(form.parent, 1), least)
    if member.form not in (None, form.parent):
        played = f"as {form.parent}" if form.parent else "with no class"
        raise member.error("form", f"the {form.id} trial is fought {played}; give a level alone")
    if member.level < least:
        raise member.error("level", f"the {form.id} trial needs level {least} or more")
    return attrs.evolve(member, form=form.parent)
