"""The content that the benchmarks play."""

from pathlib import Path

FOLDER = Path(__file__).with_name("content")
BRAWLER = "custombosses/brawler.yml"


def texts_in(folder: Path) -> dict[str, str]:
    """The text of each boss, item, package and power, by its path."""
    files = sorted(file for file in folder.glob("*/**/*") if file.suffix in (".yml", ".lua"))
    return {file.relative_to(folder).as_posix(): file.read_text("utf-8") for file in files}
