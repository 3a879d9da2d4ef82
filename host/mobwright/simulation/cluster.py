"""Workers on a Dask cluster. They need Mobwright, and none of the data folder."""

# mypy: disable-error-code="no-untyped-call"

import asyncio
import contextlib
import functools
import gc
import pickle
import re
import uuid
from collections.abc import Awaitable, Iterator, Sequence
from concurrent.futures import CancelledError, Future
from importlib import metadata

from distributed import Client, KilledWorker, WorkerPlugin, get_worker

from mobwright.hosting.discovery import installed_plugins
from mobwright.simulation.batches import (
    POLL_SECONDS,
    Awaited,
    Batch,
    Workers,
    WorkersError,
    play_batch,
)
from mobwright.simulation.runs import Job

CONNECT_SECONDS = 5
ANSWER_SECONDS = 20

_ADDRESS = re.compile(r"((tcp|tls|wss?)://)?([\w.-]+|\[[\w:.%]+\]):(?P<port>[0-9]{1,5})")
_LAST_PORT = 65_535


@contextlib.contextmanager
def cluster_workers(jobs: Sequence[Job], address: str) -> Iterator[Workers]:
    shipment = Shipment(jobs)
    with _connect(address) as client:
        try:
            _ship(client, shipment)
            cluster = _Cluster(client, shipment.name)
            yield Workers(cluster.count, cluster.start)
        finally:
            with contextlib.suppress(Exception):
                # The client's own method would wait for ever on a scheduler that has frozen.
                forget = client.scheduler.unregister_worker_plugin
                client.sync(forget, name=shipment.name, callback_timeout=CONNECT_SECONDS)


def _connect(address: str) -> Client:
    hint = "start one with `dask scheduler`, and give its address as in tcp://HOST:8786"
    if not (found := _ADDRESS.fullmatch(address)) or int(found["port"]) > _LAST_PORT:
        raise WorkersError(f"{address!r} is no address of a Dask scheduler; {hint}")
    try:
        return Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except OSError:
        problem = f"no Dask scheduler answers at {address!r}; {hint}"
    except (ValueError, TypeError) as error:
        problem = f"Dask cannot connect to {address!r}: {error}"
    # The half-made client closes when it is collected, which would hang if that were at exit.
    gc.collect()
    raise WorkersError(problem)


class Shipment(WorkerPlugin):
    """The jobs. The scheduler keeps it, and gives it to each worker that joins or restarts."""

    def __init__(self, jobs: Sequence[Job]) -> None:
        self.name = f"mobwright-{uuid.uuid4()}"
        self._installation = _installation()
        # Packed, so that a worker of another version can say so before it fails to read them.
        self._packed = pickle.dumps(tuple(jobs))

    @functools.cached_property
    def jobs(self) -> Sequence[Job]:
        if (here := _installation()) != self._installation:
            problem = f"a worker has {here}, and this machine has {self._installation}"
            raise WorkersError(f"{problem}; install the same on both")
        jobs: Sequence[Job] = pickle.loads(self._packed)
        return jobs


def _installation() -> str:
    packages = {f"{plugin.package} {plugin.version}" for plugin in installed_plugins()}
    return " with ".join(sorted({f"mobwright {metadata.version('mobwright')}", *packages}))


def _ship(client: Client, shipment: Shipment) -> None:
    try:
        client.register_plugin(shipment)
    except ImportError as error:
        hint = "install Mobwright, with its extra `cluster`, on the scheduler and on every worker"
        raise WorkersError(f"the cluster cannot take the content ({error}); {hint}") from error


class _Cluster:
    def __init__(self, client: Client, shipment: str) -> None:
        self._client = client
        self._shipment = shipment
        self._loop: asyncio.AbstractEventLoop = client.sync(_running_loop)

    def count(self) -> int:
        with self._explaining_losses():
            return sum(self._client.nthreads(callback_timeout=ANSWER_SECONDS).values())

    def start(self, seeds: range) -> Awaited:
        with self._explaining_losses():
            key = f"{self._shipment}-{seeds.start}"
            task = self._client.submit(_play_on_worker, self._shipment, seeds, key=key)
            # Dask's own time limit abandons the download too, so a slow one would never end.
            fetched = asyncio.run_coroutine_threadsafe(_fetch(task), self._loop)
        return functools.partial(self._wait, fetched)

    def _wait(self, fetched: Future[Batch]) -> Batch | None:
        with self._explaining_losses():
            with contextlib.suppress(TimeoutError):
                fetched.exception(POLL_SECONDS)
            return fetched.result() if fetched.done() else None

    @contextlib.contextmanager
    def _explaining_losses(self) -> Iterator[None]:
        try:
            yield
        except KilledWorker as error:
            raise WorkersError("worker after worker died on the same runs") from error
        except Exception as error:
            if isinstance(error, OSError | CancelledError) or self._client.status != "running":
                raise WorkersError("the Dask scheduler has gone away") from error
            raise


async def _running_loop() -> asyncio.AbstractEventLoop:
    return asyncio.get_running_loop()


async def _fetch(task: Awaitable[Batch]) -> Batch:
    return await task


def _play_on_worker(shipment: str, seeds: range) -> Batch:
    plugins = get_worker().plugins
    received = plugins[shipment]
    assert isinstance(received, Shipment)
    return play_batch(received.jobs, seeds, stopped=lambda: shipment not in plugins)
