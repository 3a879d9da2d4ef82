"""Waiting for a simulation: its progress bar, and Ctrl-C."""

import contextlib
import signal
import threading
from collections.abc import Iterator

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from mobwright.cli.render.terminal import console
from mobwright.model.rules.matches import Outcome
from mobwright.simulation.batches import Workers, play_rounds
from mobwright.simulation.findings import Simulation


@contextlib.contextmanager
def catching_ctrl_c(pressed: threading.Event) -> Iterator[None]:
    """The first press only sets the event: an exception could leave a run half counted."""

    def press(*_: object) -> None:
        signal.signal(signal.SIGINT, usual)
        pressed.set()

    usual = signal.signal(signal.SIGINT, press)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def play_with_progress(simulation: Simulation, workers: Workers, ctrl_c: threading.Event) -> None:
    err = console(stderr=True)
    columns = BarColumn(), MofNCompleteColumn(), "{task.description}", TimeRemainingColumn()
    # It has no thread of its own to redraw it, since the pool may fork.
    with Progress(
        *columns, console=err, auto_refresh=False, transient=True, disable=not err.is_terminal
    ) as progress:
        bar = progress.add_task("runs", total=len(simulation.seeds))
        for rounds in play_rounds(workers, simulation.seeds):
            for runs in rounds:
                simulation.add(runs)
            if ctrl_c.is_set():
                return
            done, wins = simulation.runs_done, simulation.totals[0].lengths[Outcome.VICTORY].total()
            told = f"runs, {wins / done:.0%} won" if done else "runs"
            progress.update(bar, completed=done, description=told, refresh=True)
