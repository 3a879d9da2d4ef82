"""Pictures of one fight: from above, and as everyone's health."""

import itertools
import math
from collections.abc import Iterator, Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from mobwright.model.limits import TICKS_PER_SECOND
from mobwright.simulation.report.drawing import AMBER, GREY, INK, PLAYER_COLOURS, RED
from mobwright.simulation.report.filming import Film, Point, Role, Track

SCENES = 6

_LEAST_SPAN_BLOCKS = 12
_FASTEST_BLOCKS_A_TICK = 2
"""A longer step is a teleport, and is left as a gap."""
_MARKERS = {Role.PLAYER: ("o", 55), Role.BOSS: ("D", 80), Role.OTHER: (".", 50)}


def coloured_tracks(film: Film) -> Iterator[tuple[Track, str]]:
    """Each track and its colour. Those that matter most come last, to be drawn on top."""
    colours = itertools.cycle(PLAYER_COLOURS)
    for role, colour in ((Role.OTHER, GREY), (Role.BOSS, RED), (Role.PLAYER, None)):
        for track in film.tracks.values():
            if track.role is role:
                yield track, colour or next(colours)


def from_above(film: Film) -> Iterator[Figure]:
    """The fight in equal stretches of time."""
    first, last = film.ticks
    cuts = [first + (last - first) * scene / SCENES for scene in range(SCENES + 1)]
    for start, end in itertools.pairwise(cuts if last - first >= 10 * SCENES else (first, last)):
        figure = Figure(figsize=(3.6, 3.6))
        axes = figure.add_subplot(title=f"{_seconds(start):.1f} to {_seconds(end):.1f} s")
        _draw_scene(axes, film, start, end)
        yield figure


def _draw_scene(axes: Axes, film: Film, start: float, end: float) -> None:
    framed: list[Point] = []
    for track, colour in coloured_tracks(film):
        points = [it for it in track.points if start - film.frame_ticks < it.tick <= end]
        living = [it for it in points if it.health_percent]
        if not living:
            continue
        minor, (marker, size) = track.role is Role.OTHER, _MARKERS[track.role]
        axes.plot(*_path(living), color=colour, linewidth=0.7 if minor else 1.5, alpha=0.75)
        if points[-1].health_percent or track.role is not Role.PLAYER:
            here = living[-1]
            axes.scatter(here.x, here.z, size, colour, marker=marker, edgecolors="white", zorder=4)
        framed += () if minor else living
    blows = [it for it in film.blows if start < it.at.tick <= end]
    sizes = [30 + 1200 * it.share for it in blows]
    places = [it.at.x for it in blows], [it.at.z for it in blows]
    axes.scatter(*places, sizes, AMBER, alpha=0.35, linewidths=0)
    for death in (it.at for it in blows if it.lethal):
        axes.scatter(death.x, death.z, 70, INK, marker="x", linewidths=2, zorder=5)
    _frame(axes, framed + [it.at for it in blows])


def _path(points: Sequence[Point]) -> tuple[list[float], list[float]]:
    path = [(points[0].x, points[0].z)]
    for before, here in itertools.pairwise(points):
        reach = _FASTEST_BLOCKS_A_TICK * min(here.tick - before.tick, 2)
        if math.hypot(here.x - before.x, here.z - before.z) > reach + (here.tick - before.tick) / 4:
            path.append((math.nan, math.nan))
        path.append((here.x, here.z))
    return [x for x, _ in path], [z for _, z in path]


def _frame(axes: Axes, points: Sequence[Point]) -> None:
    """Square, with north at the top."""
    xs, zs = [it.x for it in points] or [0], [it.z for it in points] or [0]
    half = 0.58 * max(max(xs) - min(xs), max(zs) - min(zs), _LEAST_SPAN_BLOCKS)
    x, z = (min(xs) + max(xs)) / 2, (min(zs) + max(zs)) / 2
    axes.set(xlim=(x - half, x + half), ylim=(z + half, z - half), aspect="equal")
    axes.spines[:].set_visible(True)
    axes.tick_params(labelsize=8, length=0)
    axes.ticklabel_format(useOffset=False, style="plain")
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(5, integer=True, steps=[1, 2, 5, 10]))


def health(film: Film) -> Figure:
    figure = Figure(figsize=(11, 2.6))
    axes = figure.add_subplot(xlabel="Seconds", ylabel="Health", ylim=(-5, 105))
    for track, colour in coloured_tracks(film):
        if track.role is not Role.OTHER:
            times = [_seconds(it.tick) for it in track.points]
            width = 2.4 if track.role is Role.BOSS else 1.3
            percents = [it.health_percent for it in track.points]
            axes.step(times, percents, where="post", color=colour, linewidth=width)
    deaths = [_seconds(it.at.tick) for it in film.blows if it.lethal]
    axes.scatter(deaths, [0] * len(deaths), 50, INK, marker="x", linewidths=2, zorder=5)
    axes.yaxis.set_major_formatter(PercentFormatter(decimals=0))
    axes.margins(x=0.01)
    return figure


def _seconds(tick: float) -> float:
    return tick / TICKS_PER_SECOND
