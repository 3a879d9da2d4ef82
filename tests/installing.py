"""Installs a plugin as pip would, but with no build and so no network.

Run as a program, it stands in for `pip install --editable .`, and installs into $SITE.
"""

import os
import tomllib
from pathlib import Path


def register(site, distribution, entry_points, version="0.1.0"):
    """Writes the metadata by which Python finds a package's plugins."""
    info = site / f"{distribution.replace('-', '_')}-{version}.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Name: {distribution}\nVersion: {version}\n")
    lines = (f"{name} = {target}\n" for name, target in entry_points.items())
    (info / "entry_points.txt").write_text("".join(("[mobwright]\n", *lines)))


def install(project, site):
    about = tomllib.loads((project / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    register(site, about["name"], about["entry-points"]["mobwright"], about["version"])
    for package in (project / "src").iterdir():
        (site / package.name).symlink_to(package)


if __name__ == "__main__":
    install(Path.cwd(), Path(os.environ["SITE"]))
