"""Small dungeons. The floor's top is at y 64, and the start is at x 0.5."""

import json

from mobwright import Content
from mobwright.arena.bots.party import parse_party
from mobwright.arena.encounters.plan import Plan
from tests.arena.fights import played

BLUEPRINT = "world_blueprints/hall/hall/region"


def box(material, start, end):
    return f"material={material}:from={','.join(map(str, start))}:to={','.join(map(str, end))}"


def boss(at, **keys):
    spawn = {"isRegionalBoss": True, "instanced": True, "spawnLocations": [f"hall,{at}"]}
    return json.dumps({"entityType": "HUSK", "level": 10, **spawn, **keys})


def package(**keys):
    usual = {"contentType": "INSTANCED_DUNGEON", "worldName": "hall", "contentLevel": 10}
    ends = {"startLocation": "hall,0.5,64,0.5", "dungeonObjectives": ["boss.yml"]}
    return json.dumps({**usual, **ends, **keys}, indent=1)


def hall(at, *boxes, **keys):
    """A closed room, 42 by 17 and 12 high, with one boss."""
    shell = box("STONE_BRICKS", (-3, 55, -9), (40, 76, 9)), box("AIR", (-2, 64, -8), (39, 75, 8))
    return {
        "content_packages/hall.yml": package(rooms=[*shell, *boxes]),
        "custombosses/boss.yml": boss(at, **keys),
    }


def saved_hall(at="20.5,64,4.5", **keys):
    """Its blocks are to be written under `BLUEPRINT`."""
    return {
        "content_packages/hall.yml": package(**{"dungeonConfigFolderName": "hall", **keys}),
        "custombosses/boss.yml": boss(at, ai=False),
    }


def across(material, xs, ys):
    """From wall to wall."""
    return box(material, (xs[0], ys[0], -8), (xs[-1], ys[-1], 8))


def run(files, party="10", seed=0, **plan):
    content = Content.from_texts(files)
    assert [it.message for it in content.diagnostics if it.severity == "error"] == []
    plan = {"ticks": 2400, "package": content.packages["hall.yml"], **plan}
    return played(content, Plan(party=parse_party(party), **plan), seed)


def set_downs(result):
    return sum(player.times_unstuck for player in result.players.values())
