"""The bundled server's jar, built from the source in the package and kept in the user's cache."""

import hashlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

import platformdirs
from filelock import FileLock

from mobwright.launcher import LaunchError

UNSAFE_ALLOWED = "--sun-misc-unsafe-memory-access=allow"
"""Maven and Minestom both use it, and Java would warn of that at each start."""

_SOURCE = Path(__file__).parents[1] / "adapters" / "minestom"
_JAR = "mobwright-minestom.jar"
_MOST_LINES_SHOWN = 15


def server_jar(jdk: Path, announce: Callable[[str], object]) -> Path:
    """Each version of the source has a folder of its own, which appears whole or not at all."""
    cache = platformdirs.user_cache_path("mobwright", appauthor=False, ensure_exists=True)
    built = cache / f"server-{_fingerprint()}"
    with FileLock(cache / "building.lock"):
        if not (built / _JAR).exists():
            announce(f"Building the server in {built}. This is done once.")
            with tempfile.TemporaryDirectory(dir=cache) as project:
                target = _build(jdk, Path(project))
                shutil.rmtree(built, ignore_errors=True)
                target.rename(built)
    return built / _JAR


def _fingerprint() -> str:
    digest = hashlib.sha256()
    for file in (_SOURCE / "pom.xml", *sorted((_SOURCE / "src").rglob("*.*"))):
        digest.update(file.name.encode() + file.read_bytes())
    return digest.hexdigest()[:16]


def _build(jdk: Path, project: Path) -> Path:
    if (maven := shutil.which("mvn")) is None:
        raise LaunchError("the server is built with Maven; install it, so that mvn is on the path")
    shutil.copyfile(_SOURCE / "pom.xml", project / "pom.xml")
    shutil.copytree(_SOURCE / "src", project / "src", copy_function=shutil.copyfile)
    options = f"{os.environ.get('MAVEN_OPTS', '')} {UNSAFE_ALLOWED}"
    done = subprocess.run(
        [maven, "--batch-mode", "--quiet", "package"],
        cwd=project,
        env={**os.environ, "JAVA_HOME": str(jdk), "MAVEN_OPTS": options},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )
    if done.returncode:
        said = " ".join(done.stdout.splitlines()[:_MOST_LINES_SHOWN])
        raise LaunchError(f"Maven could not build the server (it needs Maven Central): {said}")
    return project / "target"
