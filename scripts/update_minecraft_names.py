"""Rewrites the bundled Minecraft names and block states from npm's minecraft-data. Needs `npm`."""

import json
import re
import subprocess
import tarfile
import tempfile
from pathlib import Path
from typing import Any

PACKAGE = "minecraft-data@3.119.0"
GAME_VERSION = "1.21.11"
SOURCE = f"{PACKAGE} (MIT licence), Java Edition {GAME_VERSION}"
NAMES = Path(__file__).parents[1] / "host/mobwright/model/data/minecraft_names.json"
BLOCK_STATES = Path(__file__).parents[1] / "rust_core/world/block_states.json"
LISTS = ("enchantments", "entities", "items", "particles", "sounds")
TABLES = ("blocks", "blockCollisionShapes", "effects", *LISTS)


def download_tables() -> dict[str, Any]:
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


def names(tables: dict[str, Any]) -> dict[str, object]:
    return {
        "blocks": {block["name"]: block["resistance"] for block in tables["blocks"]},
        "effects": sorted(effect_name(effect["name"]) for effect in tables["effects"]),
        **{table: sorted(row["name"] for row in tables[table]) for table in LISTS},
    }


def block_states(tables: dict[str, Any]) -> dict[str, object]:
    """Each block's name, default state, properties, and one shape for all states or for each."""
    collisions, shapes, blocks = tables["blockCollisionShapes"], dict[str, int](), []
    for block in tables["blocks"]:
        numbers = collisions["blocks"][block["name"]]
        own = [
            shapes.setdefault(json.dumps(collisions["shapes"][str(number)]), len(shapes))
            for number in (numbers if isinstance(numbers, list) else [numbers])
        ]
        properties = [(it["name"], it.get("values", ["true", "false"])) for it in block["states"]]
        default = block["defaultState"] - block["minStateId"]
        blocks.append((block["name"], default, properties, own if len(set(own)) > 1 else own[:1]))
    return {"blocks": blocks, "shapes": [json.loads(shape) for shape in shapes]}


def main() -> None:
    tables = download_tables()
    for file, figures in ((NAMES, names(tables)), (BLOCK_STATES, block_states(tables))):
        text = json.dumps({"source": SOURCE, **figures}, sort_keys=True, separators=(",", ":"))
        file.write_text(text + "\n")


if __name__ == "__main__":
    main()
