"""Where runs are played makes no difference, and neither does their number."""

import asyncio
import json
import multiprocessing
import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from mobwright.hosting.discovery import bundled_names
from mobwright.simulation.batches import POLL_SECONDS
from mobwright.simulation.findings import Simulation
from tests.simulation.foes import gambler

AS_JSON = "--format", "json"
PEAK_MEMORY = Path(__file__).with_name("peak_memory.py")


@pytest.fixture
def command(mobwright, data):
    folder = data(gambler())
    return lambda *arguments: mobwright("simulate", "boss", "--data", folder, *AS_JSON, *arguments)


@pytest.fixture
def after_runs(monkeypatch):
    """Has something happen once, when so many runs have been counted."""

    def arrange(count, happen):
        add, waiting = Simulation.add, [happen]

        def add_and_look(simulation, runs):
            add(simulation, runs)
            if simulation.runs_done == count and waiting:
                waiting.pop()()

        monkeypatch.setattr(Simulation, "add", add_and_look)

    return arrange


@pytest.fixture
def cluster():
    from distributed import Client, LocalCluster

    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=2, threads_per_worker=2, **loopback) as local,
        Client(local, set_as_default=False) as client,
    ):
        yield client


def test_one_worker_and_two_print_the_same_bytes(command):
    one, two = (command("--runs", 20, "--workers", count).stdout for count in (1, 2))
    assert json.loads(one)["runs"] == 20
    assert one == two


@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_prints_the_runs_that_are_done(command, after_runs, workers):
    after_runs(3, lambda: signal.raise_signal(signal.SIGINT))
    stopped = command("--runs", 10_000_000, "--workers", workers)
    found = json.loads(stopped.stdout)
    assert (stopped.exit_code, found["complete"]) == (130, False)
    assert 3 <= found["runs"] < 20
    assert multiprocessing.active_children() == []
    whole = json.loads(command("--runs", found["runs"], "--workers", 1).stdout)
    assert found | {"complete": True, "caveats": []} == whole


def test_a_killed_process_ends_it_with_what_is_done(command, after_runs):
    after_runs(2, lambda: multiprocessing.active_children()[0].kill())
    result = command("--runs", 10_000_000, "--workers", 2)
    assert (result.exit_code, json.loads(result.stdout)["complete"]) == (1, False)
    assert "a worker was killed" in result.stderr


def test_a_refusal_in_a_worker_is_told_as_run_tells_it(mobwright):
    target = "class_trial_paladin", "--party", "1"
    alone, pooled = mobwright("run", *target), mobwright("simulate", *target, "--workers", 2)
    assert (pooled.exit_code, pooled.stderr) == (2, alone.stderr)


@pytest.mark.parametrize(
    ("module", "option", "extra"),
    [
        ("distributed", ("--scheduler", "tcp://127.0.0.1:0"), ".[cluster]"),
        ("matplotlib", ("--report", "report.html"), ".[report]"),
    ],
)
def test_a_missing_extra_is_named(command, monkeypatch, module, option, extra):
    monkeypatch.setitem(sys.modules, module, None)
    result = command(*option)
    assert (result.exit_code, result.stdout) == (2, "")
    assert extra in result.stderr


@pytest.mark.parametrize("address", ["", "8786", "bogus://", "tcp://127.0.0.1:99999"])
def test_a_malformed_address_is_wrong_usage(command, address):
    result = command("--scheduler", address)
    assert result.exit_code == 2
    assert "is no address" in result.stderr


def test_plugins_load_in_a_process_that_imported_dask_first():
    program = "import runpy, distributed; runpy.run_module('mobwright', run_name='__main__')"
    words = "simulate", "training_golem", "--party", "paladin:12", "--runs", "1", "--ticks", "1"
    command = sys.executable, "-c", program, *words, *AS_JSON
    found = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    assert (found["runs"], found["plugin_faults"]) == (1, [])


def test_a_scheduler_that_does_not_answer_is_wrong_usage(command, monkeypatch):
    monkeypatch.setattr("mobwright.simulation.cluster.CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        result = command("--scheduler", f"tcp://127.0.0.1:{deaf.getsockname()[1]}")
    assert result.exit_code == 2
    assert "no Dask scheduler answers" in result.stderr


@pytest.mark.long
def test_a_cluster_prints_the_same_bytes_though_a_busy_worker_is_killed(
    mobwright, data, cluster, after_runs, monkeypatch
):
    # The workers are already running elsewhere, so this path leads them nowhere.
    monkeypatch.chdir(data(gambler(stake=20, healthMultiplier=3)))
    command = "simulate", "boss", "--data", ".", "--runs", 300, *AS_JSON
    one, two = (mobwright(*command, "--workers", count).stdout for count in (1, 2))
    pids, killed = cluster.run(os.getpid), []

    def kill_a_busy_worker():
        busy = [worker for worker, tasks in cluster.processing().items() if tasks]
        if busy and not killed:
            killed.append(busy[0])
            os.kill(pids[busy[0]], signal.SIGKILL)

    # At any one moment both may be idle.
    for count in range(20, 200, 10):
        after_runs(count, kill_a_busy_worker)
    result = mobwright(*command, "--scheduler", cluster.scheduler.address)
    assert (result.exit_code, len(killed)) == (0, 1), result.stderr
    assert result.stdout == one == two
    found = json.loads(result.stdout)
    assert found["plugin_faults"] == []
    assert found["measures"]["xp"]["mean"] > 0
    assert killed[0] not in cluster.nthreads()
    plugins = cluster.run_on_scheduler(lambda dask_scheduler: list(dask_scheduler.worker_plugins))
    assert not any(name.startswith("mobwright") for name in plugins)


@pytest.mark.long
def test_results_come_over_a_slow_link_once(command, cluster, monkeypatch):
    handlers, asked = cluster.cluster.scheduler.handlers, []
    gather = handlers["gather"]

    async def gather_slowly(keys, serializers=None):
        again = any(key in asked for key in keys)
        asked.extend(keys)
        await asyncio.sleep(0 if again else 5 * POLL_SECONDS)
        return await gather(keys, serializers)

    monkeypatch.setitem(handlers, "gather", gather_slowly)
    result = command("--runs", 3, "--scheduler", cluster.scheduler.address)
    assert (result.exit_code, json.loads(result.stdout)["runs"], len(asked)) == (0, 3, 3)


@pytest.mark.long
def test_a_worker_with_other_plugins_is_refused(command, cluster, monkeypatch):
    monkeypatch.setattr("mobwright.simulation.cluster._installation", lambda: "mobwright 9")
    result = command("--scheduler", cluster.scheduler.address)
    assert result.exit_code == 2
    assert "this machine has mobwright 9; install the same on both" in result.stderr


@pytest.mark.long
def test_a_lost_scheduler_ends_it_with_what_is_done(command, cluster, after_runs):
    after_runs(5, cluster.cluster.close)
    result = command("--runs", 10_000_000, "--scheduler", cluster.scheduler.address)
    assert (result.exit_code, json.loads(result.stdout)["complete"]) == (1, False)
    assert "the Dask scheduler has gone away" in result.stderr


@pytest.mark.long
def test_a_frozen_scheduler_ends_it_with_what_is_done(command, cluster, after_runs, monkeypatch):
    async def never(**_):
        await asyncio.Event().wait()

    def freeze():
        monkeypatch.setattr("mobwright.simulation.cluster.ANSWER_SECONDS", 0.5)
        for request in ("ncores", "unregister_worker_plugin"):
            monkeypatch.setitem(cluster.cluster.scheduler.handlers, request, never)

    after_runs(5, freeze)
    result = command("--runs", 10_000_000, "--scheduler", cluster.scheduler.address)
    assert (result.exit_code, json.loads(result.stdout)["complete"]) == (1, False)
    assert "the Dask scheduler has gone away" in result.stderr


@pytest.mark.long
def test_memory_is_flat_over_ten_thousand_runs(data):
    folder = data(gambler(healthMultiplier=0.2))
    # Starting them is most of so short a run.
    no_plugins = [f"--disable={name}" for name in bundled_names()]

    def peak(runs):
        words = "simulate", "boss", "--data", folder, "--runs", runs, "--workers", 2, *no_plugins
        command = sys.executable, PEAK_MEMORY, sys.executable, "-m", "mobwright", *map(str, words)
        return int(subprocess.run(command, check=True, capture_output=True).stdout)

    assert peak(10_000) < 1.05 * peak(1000)
