"""Checks what a new user gets: the wheel's files, the demo, the server, and a plugin.

It installs once from a built wheel and once from git, so it sees only what is committed.
"""

import itertools
import json
import os
import shlex
import shutil
import socket
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from tests.tutorial import EXAMPLE, follow, shell

ROOT = Path(__file__).resolve().parents[1]
BUNDLED_FOLDERS = ("plugins", "lua_powers", "content_packages", "adapters")


def run(*command: object, cwd: Path = ROOT) -> str:
    arguments = [str(part) for part in command]
    done = subprocess.run(arguments, cwd=cwd, stdout=subprocess.PIPE, text=True)
    if done.returncode:
        sys.exit(f"{done.stdout}{shlex.join(arguments)} failed with status {done.returncode}")
    return done.stdout


def tracked_files() -> set[str]:
    """What git holds, by the path that each has in the wheel."""
    links = {f"host/mobwright/{folder}" for folder in BUNDLED_FOLDERS}
    paths = set(run("git", "ls-files", "-z", "host", *BUNDLED_FOLDERS).split("\0")) - links - {""}
    return {p.removeprefix("host/") if p.startswith("host/") else f"mobwright/{p}" for p in paths}


def check_files(wheel: Path) -> None:
    names = zipfile.ZipFile(wheel).namelist()
    shipped = {n for n in names if n.startswith("mobwright/") and not n.endswith((".so", ".pyd"))}
    if difference := shipped ^ tracked_files():
        sys.exit(f"the wheel and git differ in: {', '.join(sorted(difference))}")
    if "mobwright/py.typed" not in shipped:
        sys.exit("the wheel lacks py.typed")
    print(f"The wheel holds the {len(shipped)} files that git does.")


def pip(environment: Path, *arguments: object) -> None:
    run(environment / "bin/pip", "--quiet", "--disable-pip-version-check", *arguments)


def check_demo(source: object, environment: Path) -> None:
    run(sys.executable, "-m", "venv", environment)
    pip(environment, "install", source)
    told = run(environment / "bin/mobwright", "demo", cwd=environment)
    if "Victory" not in told or " Swords, " not in told:
        sys.exit(f"the demo went wrong when installed from {source}:\n{told}")
    print(f"The demo runs when installed from {source}.")


def first_blow(environment: Path) -> float:
    command = environment / "bin/mobwright", "run", "training_golem", "--format", "json"
    records = map(json.loads, run(*command, cwd=environment).splitlines())
    return next(record["amount"] for record in records if record["type"] == "damaged")


def check_example(environment: Path, project: Path) -> None:
    shutil.copytree(EXAMPLE, project)
    plain = first_blow(environment)
    pip(environment, "install", f"{project}[test]")
    listed = run(environment / "bin/mobwright", "plugins", cwd=environment)
    if "veteran (mobwright-veteran 0.1.0): enabled" not in listed:
        sys.exit(f"the example plugin was not found:\n{listed}")
    changed = first_blow(environment)
    if abs(changed - 1.5 * plain) > 1e-9:
        sys.exit(f"the example plugin should add half to a blow of {plain}, but it is {changed}")
    tested = run(environment / "bin/pytest", "--quiet", cwd=project).splitlines()[-1]
    print(f"The example plugin is found, and turns a blow of {plain} into {changed}: {tested}.")
    pip(environment, "uninstall", "--yes", "mobwright-veteran")


def check_guide(environment: Path, folder: Path) -> None:
    folder.mkdir()
    follow(folder, shell({"PATH": f"{environment / 'bin'}{os.pathsep}{os.environ['PATH']}"}))
    print("The plugin author's guide works word for word.")


def check_play(environment: Path, folder: Path) -> None:
    """With an empty cache, so that the server is built from the wheel's own source."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        settings = f"bridge: {{port: {probe.getsockname()[1]}}}"
    (folder / "data").mkdir(parents=True)
    (folder / "data" / "mobwright.yml").write_text(settings)
    with subprocess.Popen(
        [environment / "bin/mobwright", "play", "--port", "0", "--data", "data"],
        cwd=folder,
        env={**os.environ, "XDG_CACHE_HOME": str(folder / "cache")},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        told = "".join(itertools.takewhile(lambda it: "ready: join at" not in it, process.stdout))
        told += process.communicate("stop\n")[0]
    if process.returncode or "Building the server" not in told or "everything is saved" not in told:
        sys.exit(f"the server went wrong when installed from the wheel:\n{told}")
    print("The server is built from the wheel, starts, and stops when it is told to.")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        run(sys.executable, "-m", "maturin", "build", "--release", "--locked", "--out", scratch)
        (wheel,) = scratch.glob("*.whl")
        check_files(wheel)
        check_demo(wheel, scratch / "from_wheel")
        check_play(scratch / "from_wheel", scratch / "play")
        check_example(scratch / "from_wheel", scratch / "example")
        check_guide(scratch / "from_wheel", scratch / "guide")
        check_demo(f"git+{ROOT.as_uri()}", scratch / "from_git")


if __name__ == "__main__":
    main()
