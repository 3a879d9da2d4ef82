import asyncio
import gc
import json
import logging
import re
import signal
import socket
import stat
import subprocess
import sys
from types import SimpleNamespace

import pytest

from mobwright import Content
from mobwright.bridge import handshake, listener
from mobwright.bridge.runs import Setup
from tests.bridge.adapter import words
from tests.test_docs import samples

HELLO = {"t": "hello", "protocol": 1, "server_id": "main", "boot_id": "b", "nonce": "n"}
HELLO |= {"game_version": "1.21.11", "capabilities": []}


@pytest.fixture(scope="module")
def runtime(tmp_path_factory):
    state = tmp_path_factory.mktemp("state")
    command = [sys.executable, "-m", "mobwright", "serve", "--port", "0", "--state", state]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            port = re.search(r"adapter on 127\.0\.0\.1:(\d+)", process.stderr.readline())[1]
            yield SimpleNamespace(port=int(port), state=state)
        finally:
            process.send_signal(signal.SIGINT)
            log = process.communicate(timeout=60)[1]
    assert (process.returncode, "Traceback" in log) == (0, False)


def test_the_manuals_adapter_is_answered(runtime):
    names = {}
    exec(*samples("docs/bridge.md", "python"), names)
    ops = names["play"](runtime.port, runtime.state)
    assert any("/em help" in words(op["text"]) for op in ops if op["op"] == "message")


def test_only_its_owner_can_read_the_secret(runtime):
    assert stat.S_IMODE((runtime.state / "bridge.secret").stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("frames", "cause"),
    [
        ([HELLO | {"protocol": 2}], "speaks protocol 1, and not 2"),
        ([HELLO | {"boot_id": None}], 'needs "boot_id"'),
        ([HELLO | {"nonce": "n" * 5000}], "past the limit of 4,096 bytes"),
        ([HELLO, {"t": "proof", "proof": "0" * 64}], "the secret is wrong"),
        ([HELLO, {"t": "tick", "tick": 1, "ack": 0, "events": []}], '"t": "proof"'),
    ],
)
def test_a_wrong_greeting_is_refused_with_its_reason(runtime, frames, cause):
    with socket.create_connection(("127.0.0.1", runtime.port)) as tcp, tcp.makefile("rb") as lines:
        tcp.sendall("".join(f"{json.dumps(frame)}\n" for frame in frames).encode())
        last = json.loads(lines.readlines()[-1])
    assert last["t"] == "refused"
    assert cause in last["reason"]


def test_a_server_that_has_frozen_with_its_socket_open_is_let_go(tmp_path, monkeypatch, caplog):
    async def frames_until_the_end():
        setup = Setup(
            content=Content.bundled(), data=None, state=tmp_path, seed=1, enable=(), disable=()
        )
        stop = asyncio.Event()
        serving = asyncio.create_task(listener.Listener(setup, b"key").serve("127.0.0.1", 0, stop))
        while not (port := re.search(r"127\.0\.0\.1:(\d+)", caplog.text)):
            await asyncio.sleep(0)
        reader, writer = await asyncio.open_connection("127.0.0.1", int(port[1]))
        writer.write(f"{json.dumps(HELLO)}\n".encode())
        nonce = json.loads(await reader.readline())["nonce"]
        proof = {"t": "proof", "proof": handshake.proof(b"key", "adapter", "n", nonce)}
        writer.write(f"{json.dumps(proof)}\n".encode())
        lines = (await reader.read()).splitlines()
        assert "everything is saved" in caplog.text
        writer.close()
        stop.set()
        await serving
        return [json.loads(line)["t"] for line in lines]

    caplog.set_level(logging.INFO, "mobwright")
    monkeypatch.setattr(listener, "ABSENCE_SECONDS", 0)
    monkeypatch.setattr(gc, "freeze", lambda: None)
    assert asyncio.run(asyncio.wait_for(frames_until_the_end(), 30)) == ["welcome"]


def test_an_address_that_is_not_loopback_needs_a_tunnel(mobwright, folder):
    data = folder({"mobwright.yml": "bridge: {host: 0.0.0.0}"})
    result = mobwright("serve", "--data", data, "--state", data / "state")
    assert result.exit_code == 1
    assert "bridge.behindTunnel" in result.stderr


def test_a_supervised_runtime_saves_and_stops_when_its_input_is_closed(tmp_path):
    command = [sys.executable, "-m", "mobwright", "serve", "--port", "0", "--state", tmp_path]
    done = subprocess.run([*command, "--supervised"], input=b"", capture_output=True, timeout=60)
    assert (done.returncode, b"Traceback" in done.stderr) == (0, False)
