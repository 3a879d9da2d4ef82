"""Rewrites the bundled list of Minecraft names from npm's minecraft-data. Needs `npm`."""

import json
import re
import subprocess
import tarfile
import tempfile
from pathlib import Path
from typing import Any

PACKAGE = "minecraft-data@3.119.0"
GAME_VERSION = "1.21.11"
OUTPUT = Path(__file__).parents[1] / "host/mobwright/model/data/minecraft_names.json"
TABLES = ("blocks", "effects", "enchantments", "entities", "items", "particles", "sounds")


def download_tables() -> dict[str, list[dict[str, Any]]]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", PACKAGE], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            tables = {}
            for table in TABLES:
                path = f"package/minecraft-data/data/pc/{GAME_VERSION}/{table}.json"
                member = archive.extractfile(path)
                assert member is not None
                tables[table] = json.load(member)
            return tables


def effect_name(camel_case: str) -> str:
    name = re.sub(r"(?<!^)(?=[A-Z])", "_", camel_case).lower()
    return "unluck" if name == "bad_luck" else name


def main() -> None:
    tables = download_tables()
    blocks, effects = tables.pop("blocks"), tables.pop("effects")
    names: dict[str, object] = {
        "source": f"{PACKAGE} (MIT licence), Java Edition {GAME_VERSION}",
        "blocks": {b["name"]: [b["resistance"], b["boundingBox"] == "block"] for b in blocks},
        "effects": sorted(effect_name(effect["name"]) for effect in effects),
    }
    names |= {table: sorted(row["name"] for row in rows) for table, rows in tables.items()}
    OUTPUT.write_text(json.dumps(names, sort_keys=True, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
