"""Flaws: mistakes that made the simulated fight differ from the one that its files describe."""

import enum
from collections.abc import Collection, Iterator

import attrs

from mobwright.check import check, dependencies
from mobwright.content.catalogue import sources_of
from mobwright.content.listing import kind_of
from mobwright.content.sources import Kind
from mobwright.model.config.diagnostics import Diagnostic, Severity
from mobwright.simulation.runs import Job
from mobwright.simulation.totals import Totals

# The warnings that come with a dropped entry, or with a value that is not the one written.
_LOSSES = frozenset(
    {
        "bad-class-item",
        "bad-extends",
        "bad-value",
        "class-loot",
        "duplicate-file",
        "gathering-table",
        "missing-key",
        "mount-cycle",
        "unknown-difficulty",
        "unknown-key",
        "unknown-name",
        "unknown-plugin",
        "unknown-reference",
        "unread-file",
    }
)
_LOOKS = frozenset(
    {
        *("boots", "chestplate", "helmet", "leggings", "offHand"),
        *("alwaysShowName", "customModel", "disguise", "silent", "song", "trails"),
        *("customInfo", "deathMessage", "deathMessages", "escapeMessage", "locationMessage"),
        *("lore", "onDamagedMessages", "onDamageMessages", "onKillMessage", "spawnMessage"),
        *("announcementPriority", "dungeonSizeCategory", "setupMenuDescription"),
    }
)
_SKIPPED = ("limit", "unreadable")
_FOR_THE_WEARER = ("enchantments", "potionEffects")
_LOOT_FIGURES = ("coins", "drops")


class Reach(enum.StrEnum):
    """Which figures a flaw makes unreliable."""

    FIGHT = "fight"
    LOOT = "loot"
    SCRIPT_FAULTS = "script_faults"
    """This and the next affect every figure except the one that counts them."""
    PLUGIN_FAULTS = "plugin_faults"

    def includes(self, figure: str) -> bool:
        return figure.startswith(_LOOT_FIGURES) if self is Reach.LOOT else figure != self


@attrs.frozen
class Flaw:
    place: str
    message: str
    reach: Reach
    folder: str = "data"
    """The option that named its folder: `data` or `against`."""

    def spoils(self, figure: str) -> bool:
        is_compared = self.folder == "data" or figure.endswith("_change")
        return is_compared and self.reach.includes(figure)


def flaws_of(job: Job, totals: Totals) -> tuple[Flaw, ...]:
    """Those of the files, and those that showed in the runs."""
    summary = totals.summary()
    scripts = [Flaw(it.place, it.reason, Reach.SCRIPT_FAULTS) for it in summary.script_faults]
    plugins = [Flaw(it.place, it.reason, Reach.PLUGIN_FAULTS) for it in summary.plugin_faults]
    missed = [
        Flaw(file, f"{boss!r} is no usable boss, so it was not summoned", Reach.FIGHT)
        for file, boss in sorted(totals.missed_summons)
    ]
    faulty = {it.place for it in scripts}
    in_files = (it for it in _in_files(job, totals) if it.place not in faulty)
    return *in_files, *missed, *scripts, *plugins


def _in_files(job: Job, totals: Totals) -> Iterator[Flaw]:
    content, plan = job.content, job.plan
    pieces = (piece for member in plan.party for piece in member.gear.values())
    worn = dependencies(content)
    worn.add(Kind.ITEM, (piece.item for piece in pieces if piece and piece.item))
    needed = dependencies(content, plan.boss or plan.package)
    needed.add(Kind.BOSS, (*totals.bosses, *(boss for _, boss in totals.missed_summons)))
    if plan.boss and plan.difficulty:
        needed.add_packages_of(plan.boss)
    files = needed.files | worn.files
    for problem in check(content, job.enable, job.disable).diagnostics:
        is_needed = (
            problem.file in files
            or kind_of(problem.file) is Kind.SETTINGS
            # Nothing tells what a skipped folder holds.
            or (problem.code in _SKIPPED and problem.file not in sources_of(content))
            or (problem.code == "unread-file" and needed.would_use(problem.file))
        )
        if is_needed and (reach := _reach(problem, worn.files)):
            yield Flaw(f"{problem.file}:{problem.line}", problem.message, reach)


def _reach(problem: Diagnostic, worn: Collection[str]) -> Reach | None:
    # The runs themselves tell of a plugin that fails.
    if problem.code == "broken-plugin":
        return None
    if problem.severity is Severity.ERROR or problem.code == "not-installed":
        return Reach.FIGHT
    is_loss = problem.severity is Severity.WARNING and problem.code in _LOSSES
    # An unknown key that is no slip for another may be a remark, or a key of some other release.
    if not is_loss or problem.key in _LOOKS or (problem.code == "unknown-key" and not problem.key):
        return None
    if kind_of(problem.file) is Kind.ITEM and problem.file not in worn:
        return None if problem.key in _FOR_THE_WEARER else Reach.LOOT
    is_of_loot = problem.key == "uniqueLootList" or problem.code == "class-loot"
    return Reach.LOOT if is_of_loot else Reach.FIGHT
