"""Prints the home of a JDK that is new enough for the Minestom adapter."""

import os
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

OLDEST = 25


def homes() -> Iterator[Path]:
    if chosen := os.environ.get("JAVA_HOME"):
        yield Path(chosen)
    if compiler := shutil.which("javac"):
        yield Path(compiler).resolve().parents[1]
    yield from sorted(Path("/usr/lib/jvm").glob("*"))
    yield from sorted(Path("/Library/Java/JavaVirtualMachines").glob("*/Contents/Home"))


def will_do(home: Path) -> bool:
    if not ((home / "release").is_file() and (home / "bin" / "javac").is_file()):
        return False
    version = re.search(r'JAVA_VERSION="(\d+)', (home / "release").read_text(encoding="utf-8"))
    return version is not None and int(version[1]) >= OLDEST


if __name__ == "__main__":
    if found := next(filter(will_do, homes()), None):
        print(found)
    else:
        sys.exit(f"The server needs JDK {OLDEST} or newer. Install it, or set JAVA_HOME to it.")
