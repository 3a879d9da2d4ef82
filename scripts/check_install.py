"""Checks what a new user gets: the wheel's files, and `mobwright demo` outside the checkout.

It installs once from a built wheel and once from git, so it sees only what is committed.
"""

import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUNDLED_FOLDERS = ("plugins", "lua_powers", "content_packages")


def run(*command: object, cwd: Path = ROOT) -> str:
    arguments = [str(part) for part in command]
    return subprocess.run(arguments, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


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
    print(f"The wheel holds the {len(shipped)} files that git does.")


def check_demo(source: object, environment: Path) -> None:
    run(sys.executable, "-m", "venv", environment)
    run(environment / "bin/pip", "install", "--quiet", "--disable-pip-version-check", source)
    told = run(environment / "bin/mobwright", "demo", cwd=environment)
    if "Victory" not in told or "Swords XP" not in told:
        sys.exit(f"the demo went wrong when installed from {source}:\n{told}")
    print(f"The demo runs when installed from {source}.")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        run(sys.executable, "-m", "maturin", "build", "--release", "--locked", "--out", scratch)
        (wheel,) = scratch.glob("*.whl")
        check_files(wheel)
        check_demo(wheel, scratch / "from_wheel")
        check_demo(f"git+{ROOT.as_uri()}", scratch / "from_git")


if __name__ == "__main__":
    main()
