"""Workers on this machine."""

import contextlib
import ctypes
import functools
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

from mobwright.simulation.batches import (
    POLL_SECONDS,
    Awaited,
    Batch,
    Workers,
    WorkersError,
    play_batch,
)
from mobwright.simulation.runs import Job

MAX_WORKERS = 61 if os.name == "nt" else 1024

_play: Callable[[range], Batch]
"""Set in a worker's process alone."""


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_WORKERS)


@contextlib.contextmanager
def local_workers(
    jobs: Sequence[Job], count: int, stopped: Callable[[], bool] = bool
) -> Iterator[Workers]:
    """A single worker is this process, which drops its run once `stopped`."""
    if count == 1:
        yield Workers(lambda: 1, lambda seeds: functools.partial(play_batch, jobs, seeds, stopped))
        return
    over = multiprocessing.RawValue(ctypes.c_bool)
    executor = ProcessPoolExecutor(count, initializer=_set_up, initargs=(jobs, over))
    try:
        yield Workers(lambda: count, functools.partial(_submit, executor))
    finally:
        over.value = True
        executor.shutdown()


def _submit(executor: ProcessPoolExecutor, seeds: range) -> Awaited:
    with _explaining_deaths():
        return functools.partial(_wait, executor.submit(_play_in_worker, seeds))


def _wait(future: Future[Batch]) -> Batch | None:
    with _explaining_deaths(), contextlib.suppress(TimeoutError):
        return future.result(POLL_SECONDS)
    return None


@contextlib.contextmanager
def _explaining_deaths() -> Iterator[None]:
    try:
        yield
    except BrokenExecutor as error:
        raise WorkersError("a worker was killed; if memory ran out, use fewer --workers") from error


def _set_up(jobs: Sequence[Job], over: ctypes.c_bool) -> None:
    global _play
    _play = functools.partial(play_batch, jobs, stopped=lambda: over.value)
    # A terminal sends Ctrl-C to every process, and only the parent has anything to say.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play_in_worker(seeds: range) -> Batch:
    return _play(seeds)
