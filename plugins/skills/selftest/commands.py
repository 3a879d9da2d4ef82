"""Starting, watching and stopping a self-test."""

import itertools
from collections.abc import Iterator, Sequence

import attrs

from mobwright import (
    BossBar,
    BossBarHidden,
    Command,
    Game,
    Player,
    RefusedError,
    Skill,
    Timer,
    hookimpl,
)
from mobwright.plugins.skills.bonuses.rulebook import Rulebook
from mobwright.plugins.skills.selftest.report import Report
from mobwright.plugins.skills.selftest.trial import HITS_PER_SKILL, Trial
from mobwright.plugins.skills.settings import SkillSettings

PERMISSION = "elitemobs.admin"
BAR = "skills:combat test"
HITS_PER_TICK = 20


@attrs.define
class _Run:
    trials: Sequence[Trial]
    hits: Iterator[None]
    timer: Timer
    done: int = 0


class SelfTests:
    def __init__(self, game: Game, settings: SkillSettings, rulebook: Rulebook) -> None:
        self._game = game
        self._settings = settings
        self._rulebook = rulebook
        self._runs: dict[Player, _Run] = {}
        self._reports: dict[str, Report] = {}

    @hookimpl
    def chat_commands(self) -> list[Command]:
        actions = (self.start, self.test, self.results, self.cancel)
        return [Command(f"em debug combat {it.__name__}", it, PERMISSION) for it in actions]

    @hookimpl
    def is_player_busy(self, player: Player) -> bool | None:
        return player in self._runs or None

    @hookimpl
    def after_player_leave(self, player: Player) -> None:
        if player in self._runs:
            self._stop(player)

    def start(self, player: Player) -> str:
        """Tests every skill's damage and bonuses."""
        return self._begin(player, list(Skill))

    def test(self, player: Player, skill: Skill) -> str:
        """Tests one skill's damage and bonuses."""
        return self._begin(player, [skill])

    def results(self, player: Player) -> Iterator[str]:
        """Shows your last combat test."""
        if report := self._reports.get(player.id):
            yield from report.summary()
            self._game.display.menu(player, report.book())
        else:
            yield "&7You have no combat test results yet."

    def cancel(self, player: Player) -> str:
        """Stops your combat test."""
        if player not in self._runs:
            return "&7You have no combat test running."
        self._stop(player)
        return "&eThe combat test is cancelled."

    def _begin(self, player: Player, skills: Sequence[Skill]) -> str:
        if not self._settings.skill_system_enabled:
            raise RefusedError("skills are turned off")
        if player in self._runs:
            raise RefusedError(
                "your combat test is still running; /em debug combat cancel stops it"
            )
        trials = [Trial(self._rulebook, skill) for skill in skills]
        hits = itertools.chain.from_iterable(trial.run() for trial in trials)
        timer = self._game.clock.every(1, lambda: self._advance(player))
        self._runs[player] = _Run(trials, hits, timer)
        return f"&7Testing {sum(len(trial.verdicts) for trial in trials)} bonuses at ten levels."

    def _advance(self, player: Player) -> None:
        run, display = self._runs[player], self._game.display
        try:
            played = sum(1 for _ in itertools.islice(run.hits, HITS_PER_TICK))
        except Exception:
            # Left to run on, it would report a pass for the bonuses that it never reached.
            self._stop(player)
            display.refuse(player, "the combat test broke down; the server's log has the cause")
            raise
        if played:
            skill = run.trials[run.done // HITS_PER_SKILL].skill
            run.done += played
            progress = run.done / (HITS_PER_SKILL * len(run.trials))
            display.show(BossBar(player.id, BAR, f"&6Testing {skill.title()}", progress))
            return
        self._stop(player)
        report = self._reports[player.id] = Report(run.trials)
        display.report("combat_tests", report.text())
        for line in self.results(player):
            display.tell(player, line)

    def _stop(self, player: Player) -> None:
        self._runs.pop(player).timer.cancel()
        self._game.display.show(BossBarHidden(player.id, BAR))
