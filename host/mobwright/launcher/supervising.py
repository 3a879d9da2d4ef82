"""Running the runtime and the server until either ends. Each stops when its input is closed."""

import contextlib
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from typing import IO

_POLL_SECONDS = 0.1
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


def supervise(runtime: Sequence[str], server: Sequence[str]) -> int:
    """Returns the exit status of whichever failed, or 0."""
    caught: list[int] = []
    for name in _STOP_SIGNALS:
        if number := getattr(signal, name, None):
            signal.signal(number, lambda number, _: caught.append(number))
    running = [_start(runtime), _start(server)]
    threading.Thread(target=_pass_on_input, args=(running[1].stdin,), daemon=True).start()
    while not caught and all(process.poll() is None for process in running):
        time.sleep(_POLL_SECONDS)
    # The server first, so that the runtime still hears of the last blocks that were mined.
    for process in reversed(running):
        assert process.stdin
        process.stdin.close()
        process.wait()
    return max(abs(process.returncode) for process in running)


def _start(command: Sequence[str]) -> subprocess.Popen[bytes]:
    """Out of reach of the terminal's Ctrl-C, which would stop both at once."""
    return subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        bufsize=0,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def _pass_on_input(server: IO[bytes]) -> None:
    """Our own input may be empty, as a service's is. That stops nothing."""
    with contextlib.suppress(OSError, ValueError):
        while sys.stdin and (typed := os.read(sys.stdin.fileno(), 4096)):
            server.write(typed)
