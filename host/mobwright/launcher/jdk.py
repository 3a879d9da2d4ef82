"""Finding a JDK that is new enough for the bundled server. As a program, it prints its home."""

import os
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from mobwright.launcher import LaunchError

OLDEST = 25


def find_jdk() -> Path:
    if found := next(filter(_will_do, _homes()), None):
        return found
    raise LaunchError(f"the server needs JDK {OLDEST} or newer; install it, or set JAVA_HOME to it")


def _homes() -> Iterator[Path]:
    if chosen := os.environ.get("JAVA_HOME"):
        yield Path(chosen)
    if compiler := shutil.which("javac"):
        yield Path(compiler).resolve().parents[1]
    yield from sorted(Path("/usr/lib/jvm").glob("*"))
    yield from sorted(Path("/Library/Java/JavaVirtualMachines").glob("*/Contents/Home"))


def _will_do(home: Path) -> bool:
    if not ((home / "release").is_file() and shutil.which("javac", path=home / "bin")):
        return False
    version = re.search(r'JAVA_VERSION="(\d+)', (home / "release").read_text(encoding="utf-8"))
    return version is not None and int(version[1]) >= OLDEST


if __name__ == "__main__":
    try:
        print(find_jdk())
    except LaunchError as error:
        sys.exit(f"error: {error}")
