"""Fills the page's template."""

from collections.abc import Iterator, Mapping

import attrs
import jinja2

from mobwright.model.text import printable
from mobwright.simulation import wording
from mobwright.simulation.findings import Findings, Simulation
from mobwright.simulation.measures import MEASURES, rounded
from mobwright.simulation.report import charts, views
from mobwright.simulation.report.drawing import BLUE, RED, as_address, house_style
from mobwright.simulation.report.filming import Film, Role, film

_MOST_BARS = 12


@attrs.frozen
class Bar:
    name: str
    mean: float
    against: float | None
    width: float
    """This and the next are in percent of the longest bar."""
    against_width: float


def render(simulation: Simulation, findings: Findings, replay: str, other: str) -> str:
    """`replay` is the `run` command without its seed, and `other` the folder compared with."""
    summary, job = findings.summary, simulation.jobs[0]
    shown = film(job, summary.worst_runs[0].seed)
    with house_style():
        pictures = _charts(simulation) | (_views(shown) if shown else {})
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=lambda value: printable(value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["rounded"] = rounded
    return environment.get_template("page.html.jinja").render(
        title=simulation.title,
        findings=findings,
        summary=summary,
        against=findings.against,
        other=other,
        replay=replay,
        plan=job.plan,
        film=shown,
        pictures=pictures,
        measures=MEASURES,
        wording=wording,
        bars=_bars,
    )


def _charts(simulation: Simulation) -> dict[str, object]:
    ours, *others = simulation.totals
    theirs = others[0] if others else None
    party, enemy = (theirs.party_health, theirs.enemy_health) if theirs else (None, None)
    figures = {
        "lengths": charts.lengths(ours, theirs),
        "deaths": charts.deaths(ours, theirs),
        "party": charts.health(ours.party_health, party, BLUE),
        "enemy": charts.health(ours.enemy_health, enemy, RED),
    }
    return {name: as_address(figure) for name, figure in figures.items()}


def _views(shown: Film) -> dict[str, object]:
    key = {
        (track.name if track.role is not Role.OTHER else "other mobs", track.role.name): colour
        for track, colour in sorted(views.coloured_tracks(shown), key=lambda it: it[0].role.value)
    }
    return {
        "scenes": [as_address(figure) for figure in views.from_above(shown)],
        "timeline": as_address(views.health(shown)),
        "key": [(name, role.lower(), colour) for (name, role), colour in key.items()],
    }


def _bars(ours: Mapping[str, float], theirs: Mapping[str, float] | None) -> Iterator[Bar]:
    """A source that only one folder has is there too. The last bar may stand for several."""
    sides = ours, theirs or {}
    names = sorted({**ours, **sides[1]}, key=lambda it: -max(side.get(it, 0) for side in sides))
    kept, against = (
        wording.shortened({name: side.get(name, 0.0) for name in names}, _MOST_BARS)
        for side in sides
    )
    longest = max((*kept.values(), *against.values()), default=0)
    for name, mean in kept.items():
        widths = (round(100 * it / longest, 2) for it in (mean, against[name]))
        yield Bar(name, mean, None if theirs is None else against[name], *widths)
