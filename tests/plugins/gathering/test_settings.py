import json

import pytest

from mobwright import Item
from tests.packs import pack
from tests.plugins.gathering.trials import xp
from tests.test_docs import samples


@pytest.fixture
def problems(mobwright, folder):
    def check(text):
        result = mobwright(
            "check", "--data", folder(pack({"gathering.yml": text})), "--format", "json"
        )
        found = json.loads(result.stdout)["diagnostics"]
        return [f"{it['file']}:{it['line']}: {it['message']}" for it in found]

    return check


def test_the_printed_defaults_and_the_manuals_sample_are_clean(mobwright, problems):
    assert problems(mobwright("settings", "gathering.yml").stdout) == []
    assert problems(*samples("docs/gathering.md", "yaml")) == []


def test_an_operators_entries_go_over_the_tables(work):
    arena, ana = work(files={"gathering.yml": samples("docs/gathering.md", "yaml")[0]})
    for block in ("AMETHYST_BLOCK", "STONE", "COAL_ORE"):
        ana.mine(block)
    assert xp(arena, "MINING") == 5 + 0 + 1


def test_a_reload_brings_new_tables(work):
    arena, ana = work(MINING=1)
    arena.reload({"gathering.yml": "mining: {doubleDrop: {percentPerLevel: 100}}"})
    assert ana.mine() == [Item("COBBLESTONE")]


FAULTS = [
    ("mining:\n  blocks:\n    STOEN: 2", 3, "'STONE'"),
    ("mining:\n  doubleDrop:\n    percentPerLevel: 200", 3, "100"),
    ("repair:\n  mode: always", 2, "fraction"),
    ("excavation:\n  treasures:\n    - {level: 5, percent: 1, blocks: [SAND]}", 2, "give it items"),
    ("excavation:\n  treasures: [{percent: 1, items: [EGG], blocks: [ICE]}]", 2, "from ICE"),
    ("herbalism:\n  ripeAges:\n    PITCHER_CROP: 4", 3, "add it to herbalism.blocks"),
    ("fishing:\n  treasures:\n    - {item: BONE, rank: 6}", 2, "a rank of at most 5"),
    ("fishing:\n  treasures:\n    - {rank: 1}", 2, "give it an item"),
    ("fishing:\n  treasures: []\n  ranks: [{level: 9}, {level: 3}]", 3, "a higher level"),
    ("fishing:\n  enchantments:\n    - {name: SHARPNES, fits: [SWORD]}", 3, "'SHARPNESS'"),
    ("fishing:\n  shake:\n    drops:\n      PIG: [{amount: 2}]", 4, "give it an item"),
    ("repair:\n  families:\n    iron:\n      items: {SHIELD: 1}", 4, "add it to repair.kinds"),
    ("repair:\n  families:\n    iron:\n      items: {STICK: 1}", 4, "never wears out"),
    ("repair:\n  families:\n    chain:\n      items: {CHAINMAIL_BOOTS: 1}", 3, "give it materials"),
    ("names:\n  SWORD: Espadas", 2, "'SWORDS'"),
]


@pytest.mark.parametrize(("text", "line", "fix"), FAULTS)
def test_check_names_the_line_and_the_fix_and_the_skills_play_on(problems, work, text, line, fix):
    assert any(it.startswith(f"gathering.yml:{line}:") and fix in it for it in problems(text))
    arena, ana = work(files={"gathering.yml": text}, EXCAVATION=1000, FISHING=1000)
    ana.dig("SAND"), ana.fish(), ana.repair(Item("SHIELD", wear=1)), ana.command("/fishing")
    assert (xp(arena, "EXCAVATION"), xp(arena, "FISHING")) == (2, 40)
