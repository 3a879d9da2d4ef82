"""The runtime's socket: it lets one adapter in at a time, and answers each of its ticks."""

import asyncio
import contextlib
import time
from collections import deque
from concurrent.futures import Future
from typing import Any

from mobwright.bridge import gc, handshake
from mobwright.bridge.frames import (
    MAX_FRAME_BYTES,
    MAX_GREETING_BYTES,
    Frame,
    ProtocolError,
    frame_of,
    line_of,
)
from mobwright.bridge.journal import log
from mobwright.bridge.runs import Run, Setup
from mobwright.model.config.settings import HostSettings
from mobwright.storage import StorageError

GREETING_SECONDS = 5.0
ABSENCE_SECONDS = 60.0
"""After so long with no tick, the run ends, so that other servers can have its players."""

_CHUNK_BYTES = 1 << 16
_BEHIND_FROM_FRAMES = 10
_DISK_POLL_SECONDS = 0.02
_NEEDED = {
    "instances": "dungeons and trials cannot be entered",
    "swap_hands": "abilities cannot be cast with the F key",
    "fishing": "nobody can fish",
}


class _Connection:
    """One connection, as frames."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.writer = writer
        self.peer = ":".join(map(str, (writer.get_extra_info("peername") or ())[:2]))
        self._reader = reader
        self._buffer = bytearray()
        self._unsent: deque[tuple[Future[None], bytes]] = deque()

    def send_after(self, awaited: Future[None], lines: bytes) -> None:
        """Frames keep their order, and the caller does not wait."""
        self._unsent.append((awaited, lines))
        self._flush()
        if self._unsent:
            loop = asyncio.get_running_loop()
            awaited.add_done_callback(lambda _: loop.call_soon_threadsafe(self._flush))

    def _flush(self) -> None:
        while self._unsent and self._unsent[0][0].done() and not self.writer.is_closing():
            self.writer.write(self._unsent.popleft()[1])

    @property
    def is_behind(self) -> bool:
        return self._buffer.count(b"\n") >= _BEHIND_FROM_FRAMES

    async def read(self, kind: str, limit: int) -> Frame:
        searched = 0
        while (end := self._buffer.find(b"\n", searched, limit)) < 0:
            if (searched := len(self._buffer)) >= limit:
                raise ProtocolError(f"a frame is past the limit of {limit:,} bytes")
            if not (chunk := await self._reader.read(_CHUNK_BYTES)):
                raise ConnectionResetError("it was closed")
            self._buffer += chunk
        line = bytes(self._buffer[:end])
        del self._buffer[: end + 1]
        return frame_of(line, kind)


class Listener:
    def __init__(self, setup: Setup, secret: bytes) -> None:
        self._setup = setup
        self._secret = secret
        self._server_id = setup.content.settings(HostSettings).database.server
        self._run: Run | None = None
        self._adapter: _Connection | None = None
        self._heard_at = time.monotonic()
        self._tasks: dict[_Connection, asyncio.Task[Any]] = {}

    async def serve(self, host: str, port: int, stop: asyncio.Event) -> None:
        server = await asyncio.start_server(self._handle, host, port)
        log.info("waiting for a server's adapter on %s:%d", *server.sockets[0].getsockname()[:2])
        try:
            while not stop.is_set():
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(stop.wait(), 1)
                if time.monotonic() > self._heard_at + ABSENCE_SECONDS:
                    self._disconnect()
                    self._end_run()
        finally:
            server.close()
            self._disconnect()
            self._end_run()
            for line in self._tasks:
                line.writer.transport.abort()
            await asyncio.gather(*self._tasks.values())

    async def _handle(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        line = _Connection(reader, writer)
        if task := asyncio.current_task():
            self._tasks[line] = task
        try:
            hello = await asyncio.wait_for(self._greet(line), GREETING_SECONDS)
            await self._play(line, self._admit(line, hello))
        except (ProtocolError, StorageError, TimeoutError) as error:
            reason = str(error) or f"no proof came in {GREETING_SECONDS:g} s"
            log.warning("%s was refused: %s", line.peer, reason)
            told = "the runtime cannot open its database" if type(error) is StorageError else reason
            writer.write(line_of({"t": "refused", "reason": told}))
        except OSError as error:
            if line is self._adapter:
                log.warning("the connection to the server is lost: %s", error)
        except Exception:
            log.exception("a fault in Mobwright; all is saved, and the game begins afresh")
            self._end_run()
        finally:
            self._tasks.pop(line, None)
            writer.close()
            if line is self._adapter:
                self._disconnect()

    async def _greet(self, line: _Connection) -> handshake.Hello:
        hello = handshake.Hello.read(await line.read("hello", MAX_GREETING_BYTES))
        nonce = handshake.new_nonce()
        proof = handshake.proof(self._secret, "runtime", hello.nonce, nonce)
        line.writer.write(line_of({"t": "challenge", "nonce": nonce, "proof": proof}))
        answer = await line.read("proof", MAX_GREETING_BYTES)
        handshake.check_proof(answer, self._secret, hello, nonce)
        if hello.server_id != self._server_id:
            ours = f"this runtime serves {self._server_id!r} (database.server in mobwright.yml)"
            raise ProtocolError(f"{ours}, and not {hello.server_id!r}")
        return hello

    def _admit(self, line: _Connection, hello: handshake.Hello) -> Run:
        self._disconnect()
        if self._run and self._run.boot != hello.boot_id:
            self._end_run()
        if self._run is None:
            self._run = Run(self._setup, hello)
            gc.settle()
            for capability, loss in _NEEDED.items():
                if capability not in hello.capabilities:
                    log.warning("the adapter lacks %s, so %s", capability, loss)
        self._adapter, self._heard_at = line, time.monotonic()
        log.info("connected to %s, Minecraft %s", hello.server_id, hello.game_version)
        line.writer.write(self._run.welcome())
        line.send_after(self._run.durable(), self._run.unacknowledged())
        return self._run

    async def _play(self, line: _Connection, run: Run) -> None:
        while True:
            frame = await line.read("tick", MAX_FRAME_BYTES)
            while line is self._adapter and run.is_ahead_of_disk:
                await asyncio.sleep(_DISK_POLL_SECONDS)
            if line is not self._adapter:
                return
            if run.is_abandoned:
                self._end_run()
                raise ProtocolError("it has acknowledged no ops for two minutes")
            answer = run.answer(frame, behind=line.is_behind)
            line.send_after(run.durable(), answer)
            self._heard_at = time.monotonic()
            await line.writer.drain()
            # Or a long backlog would keep signals and other connections waiting.
            await asyncio.sleep(0)

    def _disconnect(self) -> None:
        if self._adapter:
            self._adapter.writer.close()
            self._adapter = None

    def _end_run(self) -> None:
        run, self._run = self._run, None
        if run:
            try:
                run.close()
                log.info("everything is saved")
            except StorageError as error:
                log.error("%s", error)
            except Exception:
                log.exception("a fault in Mobwright while it was stopping the game")
