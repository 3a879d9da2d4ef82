"""`check` on 1,200 files of real content, against composing their YAML and no more."""

import contextlib
import itertools
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

from ruamel.yaml import YAML

from benchmarks import packs
from benchmarks.measuring import Figure, per_unit, ratio, real_dungeons
from mobwright import Content
from mobwright.check import Findings, check

FILES = 1200


@contextlib.contextmanager
def data_folder(files: int) -> Iterator[Path]:
    """The real dungeons, over and over under new names, until there are so many files."""
    texts = packs.texts_in(real_dungeons())
    names = {Path(path).name for path in texts}

    def renamed(text: str, copy: int) -> str:
        return re.sub(r"\w+\.yml", lambda it: f"v{copy}_" * (it[0] in names) + it[0], text)

    copies = ((copy, path) for copy in itertools.count() for path in texts)
    with tempfile.TemporaryDirectory() as folder:
        for copy, path in itertools.islice(copies, files):
            file = Path(folder, renamed(path, copy))
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(renamed(texts[path], copy), "utf-8")
        yield Path(folder)


def check_folder(folder: Path) -> Findings:
    return check(Content.load(folder))


def figures() -> Iterator[Figure]:
    yaml = YAML(typ="safe")
    assert yaml.Parser.__name__ == "CParser"
    with data_folder(FILES) as folder:
        texts = packs.texts_in(folder).values()

        def compose() -> None:
            for text in texts:
                yaml.compose(text)

        cost = ratio(per_unit(lambda: check_folder(folder)), per_unit(compose), rounds=7)
    yield Figure(f"{FILES:,} files: times the cost of YAML's compose()", cost, at_most=2)
