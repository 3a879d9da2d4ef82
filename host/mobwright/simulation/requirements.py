"""`--require`: conditions on what a simulation finds."""

import operator
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Self

import attrs

from mobwright.model.config.diagnostics import suggestion
from mobwright.simulation.comparison import Change
from mobwright.simulation.flaws import Flaw
from mobwright.simulation.measures import MEASURES
from mobwright.simulation.summary import Spread, Summary

_OPERATORS: dict[str, Callable[[float, float], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    "==": operator.eq,
    ">": operator.gt,
    "<": operator.lt,
}
_CONDITION = re.compile(rf"(\w+)\s*({'|'.join(_OPERATORS)})\s*([-+]?[0-9]*\.?[0-9]+)\s*(%?)")
_PROBLEMS = ("script_faults", "plugin_faults", "unsupported")
_SPREAD = tuple(attrs.fields_dict(Spread))
_NAMES = (
    *(name + part for name in MEASURES for part in ("", "_low", "_high", "_change")),
    *(f"time_to_kill_{part}" for part in _SPREAD),
    "timeout_rate",
    *_PROBLEMS,
)


class RequirementError(ValueError):
    pass


@attrs.frozen
class Ruling:
    condition: str
    value: float | None
    """None if no run gave the figure, which meets no condition."""
    met: bool
    flaws: tuple[Flaw, ...] = ()
    """If there are any, the figure is unreliable and meets no condition."""

    @property
    def reason(self) -> str:
        found = "no run gave that figure" if self.value is None else f"it is {self.value:g}"
        if not self.flaws:
            return found
        mistakes = "a mistake" if len(self.flaws) == 1 else f"{len(self.flaws):,} mistakes"
        return f"{found}, but {mistakes} changed what was played"


@attrs.frozen
class Requirement:
    condition: str
    name: str
    sign: str
    bound: float

    @classmethod
    def parse(cls, written: str, *, comparing: bool) -> Self:
        condition = written.strip()

        def refused(problem: str) -> RequirementError:
            return RequirementError(f"--require {condition!r}: {problem}")

        parts = _CONDITION.fullmatch(condition.lower())
        if parts is None:
            raise refused("write a figure, a comparison and a number, in quotes: 'win_rate>=0.8'")
        name, sign, number, percent = parts.groups()
        if name not in _NAMES:
            hint = suggestion(name, _NAMES) or f"; some are {', '.join(MEASURES)}"
            raise refused(f"there is no figure {name!r}{hint}")
        if name.endswith("_change") and not comparing:
            raise refused("a change needs --against")
        bound, is_rate = float(f"{number}e-2" if percent else number), "_rate" in name
        if percent and not is_rate:
            raise refused(f"{name} is no rate; leave out the %")
        if is_rate and abs(bound) > 1:
            raise refused("a rate is at most 1; write as in 0.8 or 80%")
        return cls(condition, name, sign, bound)

    def rule(
        self, summary: Summary, changes: Mapping[str, Change], flaws: Iterable[Flaw] = ()
    ) -> Ruling:
        value = _figures(summary, changes).get(self.name)
        # A running mean has rounding errors, which must not decide a tie.
        met = value is not None and _OPERATORS[self.sign](round(value, 9), self.bound)
        spoiling = tuple(it for it in flaws if it.spoils(self.name))
        return Ruling(self.condition, value, met and not spoiling, spoiling)


def _figures(summary: Summary, changes: Mapping[str, Change]) -> dict[str, float | None]:
    figures: dict[str, float | None] = {name: len(getattr(summary, name)) for name in _PROBLEMS}
    figures["timeout_rate"] = summary.outcomes["timeout"] / summary.runs
    for name, it in summary.measures.items():
        figures |= {name: it.mean, f"{name}_low": it.low, f"{name}_high": it.high}
    if spread := summary.time_to_kill_spread:
        figures |= {f"time_to_kill_{part}": getattr(spread, part) for part in _SPREAD}
    return figures | {f"{name}_change": change.mean for name, change in changes.items()}
