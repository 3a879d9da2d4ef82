"""Collects a simulation's runs, and turns them into findings."""

from collections.abc import Mapping, Sequence

import attrs

from mobwright.model.rules.matches import Dungeon
from mobwright.model.text import unstyled
from mobwright.simulation.batches import Round
from mobwright.simulation.comparison import Change, Comparison
from mobwright.simulation.flaws import Flaw, flaws_of
from mobwright.simulation.requirements import Requirement, Ruling
from mobwright.simulation.runs import Job
from mobwright.simulation.summary import Summary
from mobwright.simulation.totals import Totals


@attrs.frozen
class Findings:
    summary: Summary
    against: Summary | None
    changes: Mapping[str, Change]
    rulings: tuple[Ruling, ...]
    caveats: tuple[str, ...]
    """What a reader must know before trusting the figures."""

    @property
    def flaws(self) -> tuple[Flaw, ...]:
        """Those that kept a requirement from being met."""
        return tuple(dict.fromkeys(flaw for ruling in self.rulings for flaw in ruling.flaws))


class Simulation:
    """Plays one job, or two on the same seeds. The first is then compared with the second."""

    def __init__(self, jobs: Sequence[Job], seeds: range, dungeon: Dungeon | None) -> None:
        self.jobs = jobs
        self.seeds = seeds
        self.dungeon = dungeon
        self.totals = [Totals(seeds.start) for _ in jobs]
        self._comparison = Comparison()

    @property
    def runs_done(self) -> int:
        return self.totals[0].runs

    @property
    def is_complete(self) -> bool:
        return self.runs_done == len(self.seeds)

    @property
    def title(self) -> str:
        plan, difficulty = self.jobs[0].plan, self.dungeon and self.dungeon.difficulty
        target = plan.boss or plan.package
        name = target.id.removesuffix(".yml") if target else ""
        level = f" at level {plan.level}" if plan.level else ""
        return name + level + (f" on {unstyled(difficulty.name).strip()}" if difficulty else "")

    def add(self, runs: Round) -> None:
        for totals, run in zip(self.totals, runs, strict=True):
            totals.add(run)
        if len(runs) > 1:
            self._comparison.add(*runs)

    def findings(self, requirements: Sequence[Requirement] = ()) -> Findings:
        """There must be a run."""
        summary, *others = (totals.summary() for totals in self.totals)
        against = others[0] if others else None
        changes = self._comparison.changes() if against else {}
        flaws = self._flaws() if requirements else []
        rulings = tuple(it.rule(summary, changes, flaws) for it in requirements)
        return Findings(summary, against, changes, rulings, self._caveats(summary, against))

    def _flaws(self) -> list[Flaw]:
        folders = zip(("data", "against"), self.jobs, self.totals, strict=False)
        return [
            attrs.evolve(flaw, folder=folder)
            for folder, job, totals in folders
            for flaw in flaws_of(job, totals)
        ]

    def _caveats(self, summary: Summary, against: Summary | None) -> tuple[str, ...]:
        caveats = []
        if not self.is_complete:
            caveats.append(f"it was stopped after {self.runs_done:,} of {len(self.seeds):,} runs")
        if against and _levels(against) != _levels(summary):
            problem = "the bots took each folder's own level, so the parties differ"
            caveats.append(f"{problem}; --party holds them the same")
        if against and against.terrain != summary.terrain:
            problem = "only one of the folders has the world, so the other was played flat"
            caveats.append(f"{problem}; --flat or --worlds holds them the same")
        if self.dungeon and self.dungeon.difficulty and self.dungeon.difficulty.level_sync:
            caveats.append(
                "levelSync changes no damage, as in EliteMobs, unless levelSyncCapsGear is on in "
                "dungeons.yml"
            )
        return tuple(caveats)


def _levels(summary: Summary) -> list[int]:
    return [player.level for player in summary.players]
