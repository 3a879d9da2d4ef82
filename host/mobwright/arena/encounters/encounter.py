"""One target against a party of bots, from their arrival to the result."""

from collections.abc import Collection, Iterator
from typing import Self

from mobwright.arena.bots.training import check_tactics
from mobwright.arena.encounters.boss import BossFight
from mobwright.arena.encounters.course import Course
from mobwright.arena.encounters.dungeon import opened_to
from mobwright.arena.encounters.lineup import default_size
from mobwright.arena.encounters.on_foot import RunOnFoot
from mobwright.arena.encounters.plan import Plan, PlanError
from mobwright.arena.encounters.pull_by_pull import FlatRun
from mobwright.arena.encounters.results import PlayerResult
from mobwright.arena.encounters.siting import sited
from mobwright.arena.encounters.trial import TrialRun, trial_form
from mobwright.content import Content
from mobwright.driver import Driver, missing_plugin
from mobwright.hookspecs.bots import cast_bot_votes, lead_bots_into_dungeon
from mobwright.model.protocol.effects import Effect, ItemGranted, Message, PluginFault, Save
from mobwright.runtime import Host


class Encounter:
    """Making or playing it can raise `PlanError`, `PartyError` and `UnplayableError`."""

    def __init__(self, host: Host, content: Content, plan: Plan) -> None:
        self.host = host
        self._has_dungeons = Driver(host).hooks.heard(lead_bots_into_dungeon)
        if (plan.package or plan.difficulty) and not self._has_dungeons:
            what = "a whole dungeon" if plan.package else "--difficulty"
            raise PlanError(f"{what} needs {missing_plugin(lead_bots_into_dungeon)}")
        for member in plan.party:
            check_tactics(member, content)
        self._course = _course(host, content, sited(content, plan))
        self.result = self._course.result
        self.dungeon = self._course.dungeon
        self.warning = self._course.warning
        """That the party is far stronger or weaker than its foes. It is among the notes too."""

    @classmethod
    def hosted(
        cls,
        content: Content,
        plan: Plan,
        seed: int,
        *,
        enable: Collection[str] = (),
        disable: Collection[str] = (),
        plugins: Collection[object] = (),
        explain: bool = False,
        cosmetics: bool = False,
    ) -> Self:
        """With a new host, on which a package is open to the bots even if it is not to players."""
        if plan.package:
            content = opened_to(
                content, plan.package.id, len(plan.party) or default_size(plan.package)
            )
        host = Host(
            content,
            seed,
            enable=enable,
            disable=disable,
            plugins=plugins,
            explain=explain,
            cosmetics=cosmetics,
        )
        return cls(host, content, plan)

    def play(self) -> Iterator[tuple[int, Effect]]:
        """Yields each effect with its tick. When it ends, `result` is complete."""
        return ((tick, effect) for tick, effects in self.steps() for effect in effects)

    def steps(self) -> Iterator[tuple[int, list[Effect]]]:
        """As `play`, by the tick. Each comes at least once, with the world as it left it."""
        course, result, clock = self._course, self.result, self.host.game.clock
        for effects in self._ticks():
            result.ticks = tick = clock.tick
            for effect in effects:
                result.count(effect)
            yield tick, effects
        if course.dungeon and self._has_dungeons:
            for effect in self._close_votes():
                result.count(effect)
                yield result.ticks, [effect]
        for bot in course.group.bots:
            result.players[bot.player.id].times_unstuck = bot.legs.times_unstuck
        result.notes += course.server.notes
        result.notes += filter(None, [self.warning])

    def _close_votes(self) -> list[Effect]:
        """A tick after the end, when the last drops are up, and without playing out their time."""
        server, players = self._course.server, self._course.group.players
        self._course.group.stand_down()
        effects = server.step() + server.request(cast_bot_votes, players, True)[1]
        return [it for it in effects if isinstance(it, ItemGranted | Message | PluginFault | Save)]

    def _ticks(self) -> Iterator[list[Effect]]:
        course = self._course
        arrivals = course.assemble()
        for member, info in zip(course.party, course.group.infos, strict=True):
            self.result.players[info.id] = PlayerResult(info.id, member.name, member.level)
        yield arrivals
        yield from course.ticks()


def _course(host: Host, content: Content, plan: Plan) -> Course:
    if plan.package:
        return (RunOnFoot if plan.site else FlatRun)(host, plan, plan.package)
    if plan.boss and (form := trial_form(host, plan.boss)):
        return TrialRun(host, plan, plan.boss, form)
    if plan.boss:
        return BossFight(host, content, plan, plan.boss)
    raise PlanError("a plan needs a target")
