"""The figures that every run gives, by the names that `--require` and the JSON use."""

import enum
from collections.abc import Callable

import attrs

from mobwright.model.limits import TICKS_PER_SECOND
from mobwright.simulation.runs import Run


class Unit(enum.Enum):
    RATE = enum.auto()
    SECONDS = enum.auto()
    COUNT = enum.auto()
    AMOUNT = enum.auto()


@attrs.frozen
class Measure:
    name: str
    title: str
    unit: Unit
    of: Callable[[Run], float | None]
    """None leaves the run out."""

    def show(self, value: float | None, *, signed: bool = False) -> str:
        sign = "+" if signed else ""
        if value is None:
            return "none"
        if self.unit is Unit.RATE:
            return f"{value:{sign}.1%}"
        if self.unit is Unit.SECONDS:
            return f"{value:{sign},.1f} s"
        return rounded(value, sign)


def rounded(amount: float, sign: str = "") -> str:
    """About as many digits as a mean over runs deserves."""
    size = abs(amount)
    if size >= 1e9 or 0 < size < 0.005:
        return f"{amount:{sign}.2g}"
    return f"{amount:{sign},.{0 if size >= 1000 else 1 if size >= 10 else 2}f}"


def _seconds(run: Run) -> float:
    return run.result.ticks / TICKS_PER_SECOND


def _sum_of(field: str) -> Callable[[Run], float]:
    return lambda run: sum(getattr(player, field) for player in run.players)


def _xp(run: Run) -> int:
    return sum(player.xp.total() for player in run.players)


def _items(run: Run) -> int:
    return sum(len(player.loot) for player in run.players)


MEASURES = {
    measure.name: measure
    for measure in (
        Measure("win_rate", "Win rate", Unit.RATE, lambda run: run.won),
        Measure(
            "time_to_kill", "Time to kill", Unit.SECONDS, lambda r: _seconds(r) if r.won else None
        ),
        Measure("fight_length", "Fight length", Unit.SECONDS, _seconds),
        Measure("deaths", "Deaths", Unit.COUNT, _sum_of("deaths")),
        Measure("damage_dealt", "Damage dealt", Unit.AMOUNT, _sum_of("damage_dealt")),
        Measure("damage_taken", "Damage taken", Unit.AMOUNT, _sum_of("damage_taken")),
        Measure("xp", "Skill XP", Unit.AMOUNT, _xp),
        Measure("coins", "Coins", Unit.COUNT, _sum_of("coins")),
        Measure("drops", "Drops", Unit.COUNT, _items),
    )
}
