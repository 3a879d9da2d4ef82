"""Charts over all runs. The folder of `--against` is drawn as a dashed line."""

import math
from collections import Counter

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from mobwright.model.limits import TICKS_PER_SECOND
from mobwright.model.rules.matches import Outcome
from mobwright.simulation.report.drawing import AMBER, BLUE, GREEN, INK, RED
from mobwright.simulation.runs import SAMPLE_TICKS
from mobwright.simulation.totals import HealthOverTime, Totals

_HALF_PAGE = (5.4, 3.0)
_MOST_BARS = 36
_OUTCOMES = {Outcome.VICTORY: GREEN, Outcome.DEFEAT: RED, Outcome.TIMEOUT: AMBER}


def lengths(totals: Totals, against: Totals | None) -> Figure:
    figure, axes = _chart("Seconds", "Runs")
    theirs = sum(against.lengths.values(), Counter[int]()) if against else Counter[int]()
    seen = [ticks for counts in (*totals.lengths.values(), theirs) for ticks in counts]
    # Hit immunity ends most fights on a beat of ten ticks, which any other width would stripe.
    width = 10 * math.ceil((max(seen) - min(seen) + 1) / _MOST_BARS / 10)
    first, last = min(seen) // width - 1, max(seen) // width + 2
    edges = [place * width / TICKS_PER_SECOND for place in range(first, last + 1)]

    def binned(counts: Counter[int]) -> list[int]:
        heights = [0] * (last - first)
        for ticks, runs in counts.items():
            heights[ticks // width - first] += runs
        return heights

    below, step = binned(Counter()), width / TICKS_PER_SECOND
    for outcome, colour in _OUTCOMES.items():
        if any(heights := binned(totals.lengths[outcome])):
            middles = [edge + step / 2 for edge in edges[:-1]]
            axes.bar(middles, heights, 0.9 * step, below, color=colour, label=outcome.value)
            below = [a + b for a, b in zip(below, heights, strict=True)]
    if against:
        axes.stairs(binned(theirs), edges, color=INK, linestyle="--", label="against")
    axes.set_ylim(0, 1.05 * max(*below, *binned(theirs)))
    return _with_legend(figure)


def deaths(totals: Totals, against: Totals | None) -> Figure:
    figure, axes = _chart("Deaths in the party", "Runs")
    theirs = against.death_counts if against else Counter[int]()
    counts = range(max(3, *totals.death_counts, *theirs) + 1)
    axes.bar(counts, [totals.death_counts[it] for it in counts], 0.8, color=BLUE, label="runs")
    if against:
        edges = [it - 0.5 for it in range(len(counts) + 1)]
        axes.stairs([theirs[it] for it in counts], edges, color=INK, ls="--", label="against")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    return _with_legend(figure)


def health(ours: HealthOverTime, against: HealthOverTime | None, colour: str) -> Figure:
    figure, axes = _chart("Seconds", "Health")
    median = ours.quantiles(0.5)
    times = _times(median)
    axes.plot(times, median, color=colour, linewidth=2, label="median")
    for share, alpha, label in ((0.25, 0.3, "half of runs"), (0.05, 0.13, "nine in ten")):
        band = ours.quantiles(share), ours.quantiles(1 - share)
        axes.fill_between(times, *band, color=colour, alpha=alpha, linewidth=0, label=label)
    if against:
        theirs = against.quantiles(0.5)
        axes.plot(_times(theirs), theirs, color=INK, linestyle="--", linewidth=1, label="against")
    axes.set(xlim=(0, None), ylim=(0, 103))
    axes.yaxis.set_major_formatter(PercentFormatter(decimals=0))
    axes.set_yticks(range(0, 101, 25))
    return _with_legend(figure)


def _times(curve: list[int]) -> list[float]:
    return [place * SAMPLE_TICKS / TICKS_PER_SECOND for place in range(len(curve))]


def _chart(across: str, up: str) -> tuple[Figure, Axes]:
    figure = Figure(figsize=_HALF_PAGE)
    axes = figure.add_subplot(xlabel=across, ylabel=up)
    axes.yaxis.set_major_locator(MaxNLocator(5, integer=True))
    return figure, axes


def _with_legend(figure: Figure) -> Figure:
    figure.legend(loc="outside upper right", ncols=4, columnspacing=1.2, handlelength=1.5)
    return figure
