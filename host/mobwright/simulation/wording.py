"""Findings in words, for the terminal and the report alike. All of it is plain text."""

from collections.abc import Iterator, Mapping

from mobwright.model.limits import TICKS_PER_SECOND
from mobwright.simulation.comparison import Change, Verdict
from mobwright.simulation.findings import Findings
from mobwright.simulation.flaws import Flaw, Reach
from mobwright.simulation.measures import MEASURES, Measure, Unit, rounded
from mobwright.simulation.requirements import Ruling
from mobwright.simulation.summary import Estimate, Summary

PLAYER_HEADINGS = (
    "Player",
    "Level",
    "Dealt",
    "Taken",
    "Deaths",
    "Skill XP",
    "Class XP",
    "Coins",
    "Drops",
)

_TIMES = {Verdict.HIGHER: "longer", Verdict.LOWER: "shorter"}


def seconds(ticks: int) -> str:
    return f"{ticks / TICKS_PER_SECOND:,.1f} s"


def seeds(summary: Summary) -> str:
    first, last = summary.first_seed, summary.first_seed + summary.runs - 1
    return f"seeds {first} to {last}" if last > first else f"seed {first}"


def outcomes(summary: Summary) -> str:
    won, lost, timed_out = summary.outcomes.values()
    return f"{won:,} won, {lost:,} lost, {timed_out:,} timed out"


def spread(summary: Summary) -> str:
    if (it := summary.time_to_kill_spread) is None:
        return ""
    whole = f"Kills took {it.min:,.1f} to {it.max:,.1f} s"
    return f"{whole}: half within {it.median:,.1f} s, nine in ten within {it.p90:,.1f} s."


def interval(measure: Measure, of: Estimate | Change) -> str:
    if of.low is None:
        return ""
    low, high = (measure.show(end, signed=isinstance(of, Change)) for end in (of.low, of.high))
    return f"{low.removesuffix(' s')} to {high}"


def change(measure: Measure, of: Change) -> tuple[str, str]:
    """Its size and its interval."""
    if of.verdict is Verdict.SAME or of.mean is None:
        return "", ""
    return measure.show(of.mean, signed=True), interval(measure, of)


def verdict(measure: Measure, of: Change) -> str:
    return _TIMES.get(of.verdict, of.verdict) if measure.unit is Unit.SECONDS else of.verdict


def comparison(findings: Findings, other: str) -> str:
    changes = {MEASURES[name]: it for name, it in findings.changes.items()}
    real = ((verdict(it, of), it.title) for it, of in changes.items() if of.is_real)
    if told := ", ".join(f"{how} {what[0].lower()}{what[1:]}" for how, what in real):
        return f"Compared with {other}, and beyond noise: {told}."
    if all(it.verdict is Verdict.SAME for it in changes.values()):
        return f"No change from {other}: every seed gave the same figures."
    return f"No change from {other} that is more than noise; more --runs would find a smaller one."


def ruling(of: Ruling) -> str:
    return f"{of.condition} ({of.reason})"


def flaw(of: Flaw, other: str) -> str:
    return f"{f'in {other}: ' if of.folder == 'against' else ''}{of.place}: {of.message}"


def players(summary: Summary) -> Iterator[tuple[str, ...]]:
    """The rows under `PLAYER_HEADINGS`."""
    for it in summary.players:
        xp = sum(it.xp.values()), sum(it.class_xp.values())
        means = it.damage_dealt, it.damage_taken, it.deaths, *xp, it.coins, it.drops
        yield it.name, str(it.level), *map(rounded, means)


def damage_dealt(summary: Summary) -> dict[str, float]:
    """By player and source, from most to least."""
    pairs = (
        (f"{player.name}: {source}", mean)
        for player in summary.players
        for source, mean in player.damage_by_source.items()
    )
    return dict(sorted(pairs, key=lambda pair: -pair[1]))


def shortened(means: Mapping[str, float], rows: int) -> dict[str, float]:
    """With the last row standing for all that do not fit."""
    pairs = list(means.items())
    if len(pairs) > rows:
        rest = pairs[rows - 1 :]
        pairs[rows - 1 :] = [(f"{len(rest)} others", sum(mean for _, mean in rest))]
    return dict(pairs)


def warnings(findings: Findings, other: str) -> Iterator[tuple[str, str]]:
    """The label and the text of each thing that qualifies the figures."""
    ours = list(_problems(findings.summary))
    yield from ours
    for label, told in _problems(findings.against) if findings.against else ():
        if (label, told) not in ours:
            yield label, f"in {other}: {told}"
    in_files = (it for it in findings.flaws if it.reach in (Reach.FIGHT, Reach.LOOT))
    yield from (("Content fault", flaw(it, other)) for it in in_files)
    yield from (("Note", caveat) for caveat in findings.caveats)


def _problems(summary: Summary) -> Iterator[tuple[str, str]]:
    def often(runs: int) -> str:
        return "every run" if runs == summary.runs else f"{runs:,} of {summary.runs:,} runs"

    for kind, faults in (("Script", summary.script_faults), ("Plugin", summary.plugin_faults)):
        for it in faults:
            when = f"{often(it.runs)}, first with seed {it.first_seed}"
            yield f"{kind} fault", f"{it.place}: in {it.hook}: {it.reason} ({when})"
    for label, counts in (("Not supported", summary.unsupported), ("Note", summary.notes)):
        yield from ((label, f"{what} ({often(runs)})") for what, runs in counts.items())
