"""Runs the runtime and the Minestom server side by side, until Ctrl-C or until either ends."""

import argparse
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

from mobwright import Content
from mobwright.model.settings import HostSettings

JAR = Path(__file__).parents[1] / "adapters/minestom/target/mobwright-minestom.jar"
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def commands(arguments: list[str]) -> list[list[str]]:
    """The runtime's, then the server's, which also gets the flags that are not named here."""
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--data", type=Path)
    parser.add_argument("--state", default="mobwright-state")
    parser.add_argument("--record")
    options, passed_on = parser.parse_known_args(arguments)
    if options.data and not options.data.is_dir():
        parser.error(f"there is no data folder {options.data}")
    settings = Content.load(options.data).settings(HostSettings) if options.data else HostSettings()
    both = ["--state", options.state, *(["--data", str(options.data)] if options.data else [])]
    record = ["--record", options.record] if options.record else []
    java = [f"{os.environ['JAVA_HOME']}/bin/java", "--sun-misc-unsafe-memory-access=allow"]
    bridge = ["--bridge-port", str(settings.bridge.port), "--server-id", settings.database.server]
    return [
        [sys.executable, "-m", "mobwright", "serve", *both, *record],
        [*java, "-jar", str(JAR), *both, *bridge, *passed_on],
    ]


def main() -> int:
    to_start = commands(sys.argv[1:])
    signals: list[int] = []
    for number in STOP_SIGNALS:
        signal.signal(number, lambda caught, _: signals.append(caught))
    # In sessions of their own, so that Ctrl-C reaches them one after the other.
    running = [subprocess.Popen(command, start_new_session=True) for command in to_start]
    while not signals and all(process.poll() is None for process in running):
        time.sleep(0.2)
    status = max(abs(process.returncode or 0) for process in running)
    # The server first, so that the runtime still hears of the last blocks that were mined.
    for process in reversed(running):
        process.terminate()
        process.wait()
    return status


if __name__ == "__main__":
    sys.exit(main())
