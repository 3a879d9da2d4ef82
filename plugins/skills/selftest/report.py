"""What the self-test found, for chat, for a book and for a file."""

from collections.abc import Iterator, Sequence

from mobwright import Menu, MenuEntry, literal, unstyled
from mobwright.plugins.skills.bonuses.table import ICONS
from mobwright.plugins.skills.selftest.trial import Trial, Verdict


class Report:
    def __init__(self, trials: Sequence[Trial]) -> None:
        self._trials = trials

    def summary(self) -> Iterator[str]:
        for trial in self._trials:
            yield _heading(trial)
            yield from (f"  {line}" for line in _problems(trial))
        passed = all(map(_has_passed, self._trials))
        verdicts = [verdict for trial in self._trials for verdict in trial.verdicts.values()]
        outcome = "&aCombat test passed" if passed else "&cCombat test FAILED"
        yield f"{outcome}: {_counts(verdicts)}."

    def book(self) -> Menu:
        pages = (
            MenuEntry(_heading(trial), lore=tuple(_details(trial)), icon=ICONS[trial.skill])
            for trial in self._trials
        )
        return Menu("&6Combat test", pages)

    def text(self) -> str:
        lines = [*self.summary()][-1:]
        for trial in self._trials:
            lines += ["", _heading(trial), *(f"  {line}" for line in _details(trial))]
        return unstyled("\n".join(lines)) + "\n"


def _has_passed(trial: Trial) -> bool:
    failed = any(verdict.failures for verdict in trial.verdicts.values())
    return not (failed or trial.faults) and all(row.agrees for row in trial.rows)


def _counts(verdicts: Sequence[Verdict]) -> str:
    failed, skipped = sum(bool(it.failures) for it in verdicts), sum(it.skipped for it in verdicts)
    return f"{len(verdicts) - failed - skipped} passed, {failed} failed, {skipped} skipped"


def _heading(trial: Trial) -> str:
    colour = "&a" if _has_passed(trial) else "&c"
    return f"{colour}{trial.skill.title()}: &7{_counts(list(trial.verdicts.values()))}"


def _problems(trial: Trial) -> Iterator[str]:
    yield from (_verdict(it) for it in trial.verdicts.values() if it.failures or it.skipped)
    for row in (row for row in trial.rows if not row.agrees):
        yield f"&cLevel {row.level}: a plain hit dealt {row.measured:,.2f}, not {row.expected:,.2f}"
    yield from (f"&c{literal(fault)}" for fault in trial.faults)


def _details(trial: Trial) -> Iterator[str]:
    yield from map(_verdict, trial.verdicts.values())
    for row in trial.rows:
        yield (
            f"{'&7' if row.agrees else '&c'}Level {row.level}: expected {row.expected:,.2f}, "
            f"measured {row.measured:,.2f}, with bonuses {row.with_bonuses:,.2f}"
        )
    yield from (f"&c{literal(fault)}" for fault in trial.faults)


def _verdict(verdict: Verdict) -> str:
    if verdict.skipped:
        return f"&e{verdict.name} skipped: its file disables it"
    if verdict.failures:
        return f"&c{verdict.name} FAILED: {', '.join(verdict.failures)}"
    if not verdict.rolls:
        return f"&a{verdict.name} passed"
    measured, expected = verdict.procs / verdict.rolls, verdict.expected_procs / verdict.rolls
    return f"&a{verdict.name} passed: &7fired on {measured:.1%} of hits, {expected:.1%} expected"
