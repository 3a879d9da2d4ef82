"""A simulation's findings as tables."""

from collections.abc import Iterable, Mapping, Sequence

from rich.table import Table
from rich.text import Text

from mobwright.cli.render.summary import LIMITS, OUTCOME_STYLES
from mobwright.cli.render.terminal import counted, line, print_table, say
from mobwright.simulation import wording
from mobwright.simulation.findings import Findings
from mobwright.simulation.measures import MEASURES, rounded
from mobwright.simulation.summary import Summary

_MOST_ROWS = 10
_BAR_CELLS = 16

Cell = str | Text


def print_findings(title: str, findings: Findings, replay: str, other: str) -> None:
    """`replay` is the `run` command without its seed, and `other` the folder compared with."""
    summary = findings.summary
    say((title, "bold"), f": {counted(summary.runs, 'run')}, {wording.seeds(summary)}")
    say(wording.outcomes(summary))
    if findings.against:
        _print_changes(findings, findings.against, other)
    else:
        _print_measures(summary)
    if spread := wording.spread(summary):
        say(spread)
    _print_players(summary)
    _print_shares("Damage dealt by", wording.damage_dealt(summary))
    _print_shares("Damage taken from", summary.damage_taken_by_source)
    _print_shares("Killed by", summary.deaths_by_cause)
    _print_shares("Loot", summary.loot)
    _print_worst_runs(summary, replay)
    say()
    for label, told in wording.warnings(findings, other):
        say((f"{label}: ", "bold red" if "fault" in label else "yellow"), told)
    for ruling in findings.rulings:
        mark = ("Met: ", "bold green") if ruling.met else ("Not met: ", "bold red")
        say(mark, wording.ruling(ruling))
    say((LIMITS[summary.terrain].format(summary.skill), "dim"))


def _print_measures(summary: Summary) -> None:
    rows = []
    for name, measure in MEASURES.items():
        estimate = summary.measures[name]
        interval = wording.interval(measure, estimate)
        rows.append((measure.title, line((measure.show(estimate.mean), "bold")), interval))
    _print_table(("Whole party", "A run", "95% interval"), rows)


def _print_changes(findings: Findings, against: Summary, other: str) -> None:
    rows: list[Sequence[Cell]] = []
    for name, measure in MEASURES.items():
        change = findings.changes[name]
        means = (measure.show(it.measures[name].mean) for it in (against, findings.summary))
        style = "bold yellow" if change.is_real else "dim"
        verdict = line((wording.verdict(measure, change), style))
        rows.append((measure.title, *means, *wording.change(measure, change), verdict))
    _print_table(("Whole party", "Against", "Data", "Change", "Interval", ""), rows)
    say()
    say((wording.comparison(findings, other), "bold"))


def _print_players(summary: Summary) -> None:
    rows = ([line((name, "cyan")), *map(line, rest)] for name, *rest in wording.players(summary))
    _print_table(wording.PLAYER_HEADINGS, rows)


def _print_shares(heading: str, means: Mapping[str, float]) -> None:
    if not means:
        return
    whole, rows = sum(means.values()), []
    for name, mean in wording.shortened(means, _MOST_ROWS).items():
        bar = line(("█" * round(_BAR_CELLS * mean / whole) or "▏", "magenta"))
        rows.append((line(name), rounded(mean), f"{mean / whole:.0%}", bar))
    _print_table((heading, "A run", "Share", ""), rows)


def _print_worst_runs(summary: Summary, replay: str) -> None:
    rows = [
        (
            f"--seed {it.seed}",
            line((it.outcome.value, OUTCOME_STYLES[it.outcome])),
            wording.seconds(it.ticks),
            str(it.deaths),
            f"{it.enemy_health_percent}%",
        )
        for it in summary.worst_runs
    ]
    _print_table(("Worst runs", "Outcome", "Length", "Deaths", "Enemy health"), rows)
    say("Watch one: ", (f"{replay} --seed {summary.worst_runs[0].seed}", "cyan"))


def _print_table(headings: Sequence[str], rows: Iterable[Sequence[Cell]]) -> None:
    table = Table(box=None, pad_edge=False)
    for place, heading in enumerate(headings):
        table.add_column(heading, justify="right" if place and heading else "left", overflow="fold")
    for row in rows:
        table.add_row(*row)
    print_table(table)
