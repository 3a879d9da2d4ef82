"""`mobwright loot`, and through it the exact odds of each family."""

import json

import pytest

from tests.packs import boss
from tests.plugins.class_loot.armoury import (
    ARMOR,
    FAMILIES,
    NO_WEIGHTS,
    WEAPONS,
    armoury,
    class_item,
)

TANK = [family for family in ARMOR if family.startswith("TANK")]
DPS = [family for family in ARMOR if family.startswith("DPS")]
PAIR = ["SWORDS", "TANK_HELMETS"]


@pytest.fixture
def loot(mobwright, folder):
    def run(files, *arguments, kills=1):
        return mobwright("loot", "boss", "--data", folder(files), "--kills", kills, *arguments)

    return run


@pytest.fixture
def report(loot):
    def run(files, *arguments, kills=1):
        result = loot(files, "--format", "json", *arguments, kills=kills)
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)

    return run


def odds(*groups):
    """Pairs of families and the chance of each. A later pair wins."""
    return {family: chance for families, chance in groups for family in families}


NO_CLASS = odds((WEAPONS, 1 / 20), (ARMOR, 9 / 160), (["SHIELDS"], 1 / 20))
PALADIN = odds(
    (WEAPONS, 1 / 76),
    (["SWORDS", "MACES"], 1 / 5),
    (DPS, 9 / 380),
    (TANK, 9 / 100),
    (["SHIELDS"], 1 / 25),
)
RANGER = odds(
    (WEAPONS, 1 / 80),
    (["BOWS", "CROSSBOWS"], 4 / 19),
    (DPS, 9 / 95),
    (TANK, 9 / 400),
    (["SHIELDS"], 1 / 100),
)


@pytest.mark.parametrize(
    ("form", "expected"), [(None, NO_CLASS), ("paladin", PALADIN), ("Ranger", RANGER)]
)
def test_the_sampled_families_agree_with_the_exact_odds(report, form, expected):
    kills = 20_000
    found = report(armoury(), *(["--class", form] if form else []), kills=kills)
    assert (found["kills"], found["odds"]) == (kills, pytest.approx(expected))
    seen = found["families"]
    # With 18 degrees of freedom, chance passes 42.3 once in a thousand times.
    assert sum((seen[it] - kills * p) ** 2 / (kills * p) for it, p in expected.items()) < 42.3


@pytest.mark.parametrize(
    ("listed", "form", "selection", "expected"),
    [
        (PAIR, "paladin", {}, [10 / 19, 9 / 19]),
        (PAIR, "ranger", {}, [10 / 19, 9 / 19]),
        (PAIR, "adventurer", {}, [4 / 5, 1 / 5]),
        (PAIR, "adventurer", {"classBiasEnabled": False}, [10 / 19, 9 / 19]),
        (PAIR, "ranger", {"classes": {"ranger": {"armor": "TANK"}}}, [1 / 5, 4 / 5]),
        (PAIR, "adventurer", {"categoryWeights": {"WEAPONS": 0}}, [0, 1]),
        (["AXES", "DPS_BOOTS", "TANK_BOOTS"], "cryomancer", {}, [1 / 5, 2 / 5, 2 / 5]),
        (["SWORDS", "SPEARS"], "guardian", {"relevantChance": 0.7}, [0.3, 0.7]),
    ],
)
def test_preferences_and_weights_set_the_odds(report, listed, form, selection, expected):
    found = report(armoury(listed, {"selection": selection}), "--class", form)
    assert list(found["odds"].values()) == pytest.approx(expected)


@pytest.mark.parametrize(("rank", "chance"), [("TRASH", 0.05), ("MINIBOSS", 0.25), ("BOSS", 1)])
def test_each_rank_has_its_drop_chance(report, rank, chance):
    found = report(armoury(["BOWS"], classLootRank=rank), kills=10_000)
    assert (found["rank"], found["odds"]) == (rank, {"BOWS": chance})
    assert found["families"]["BOWS"] == pytest.approx(10_000 * chance, abs=140)


def test_an_entrys_chance_is_no_weight_and_a_failure_gets_no_second_pick(report):
    plain = {"customitems/plain.yml": class_item("BOWS", enchantments=["LURE,1"])}
    listed = ["SWORDS:0.2", "BOWS:0.5", "plain", "filename=plain:amount=2"]
    found = report(armoury(listed, files=plain), kills=12_000)
    assert found["odds"] == pytest.approx({"SWORDS": 0.1, "BOWS": 0.5 * 2.5 / 3})
    assert found["families"] == pytest.approx({"SWORDS": 1200, "BOWS": 7000}, rel=0.08)
    assert found["enchantments"]["BOWS"]["LURE"] == {"1": pytest.approx(6000, rel=0.05)}


@pytest.mark.parametrize("kills", [100_000, pytest.param(1_000_000, marks=pytest.mark.long)])
def test_a_mythic_bosss_wands_have_the_exact_levels(report, kills):
    found = report(armoury(["WANDS"]), "--difficulty", "mythic", kills=kills)
    power = [3 / 1540, 9 / 154, 45 / 154, 1 / 10 + 30 / 77, 45 / 308, 9 / 770]
    wands = found["enchantments"]["WANDS"]
    assert (found["families"], list(wands)) == (
        {"WANDS": kills},
        ["POWER", "UNBREAKING", "MULTICAST"],
    )
    seen = zip(wands["POWER"].values(), power, strict=True)
    assert sum((count - kills * p) ** 2 / (kills * p) for count, p in seen) < 20.5
    assert wands["MULTICAST"] == {
        "2": pytest.approx(0.396 * kills, rel=0.015),
        "3": pytest.approx(0.01 * kills, rel=0.1),
    }


def test_a_seed_gives_the_same_figures(report):
    first, again, other = (report(armoury(), "--seed", seed, kills=200) for seed in (1, 1, 2))
    assert first == again != other


def test_listed_loot_follows_the_difficulty_and_the_permissions(report):
    listed = [
        "material=BONE:chance=0.25:amount=2",
        "filename=fang:difficultyID=1",
        "filename=fang:difficultyID=2",
        "fang:1:vip",
        "fang:1:staff",
    ]
    files = armoury(listed, files={"customitems/fang.yml": "name: Fang"})
    found = report(files, "--difficulty", "hard", "--permission", "vip", kills=4000)
    assert [it["chance"] for it in found["entries"]] == [0.25, 1, 0, 1, 0]
    assert [it["drops"] for it in found["entries"]] == [
        pytest.approx(1000, abs=90),
        4000,
        0,
        4000,
        0,
    ]
    assert found["families"] == found["enchantments"] == {}


def test_the_table_is_of_the_last_phase_with_odds_kills_and_histograms(loot):
    last = {"custombosses/last.yml": boss(bossType="BOSS", uniqueLootList=PAIR)}
    files = armoury(["AXES"], files=last, phases=["last.yml:0.5"])
    text = loot(files, "--class", "adventurer", kills=2000).stdout
    rows = [line.split() for line in text.splitlines()]
    assert "It pays from its last phase, last.yml." in text
    helmets = next(row for row in rows if row[:1] == ["TANK_HELMETS"])
    assert (helmets[1], helmets[3]) == ("20.00%", "5.0")
    (sharpness,) = (row for row in rows if row[:2] == ["SWORDS", "SHARPNESS"])
    assert (sharpness[2], sharpness[4], "█" in sharpness[5], sharpness[6]) == (
        "100.00%",
        "1",
        True,
        "5",
    )


@pytest.mark.parametrize(
    ("settings", "arguments", "words"),
    [
        (NO_WEIGHTS, [], "is 0"),
        ({"enabled": False}, [], "'enabled' is false"),
        (None, ["--disable", "class_loot"], "--enable class_loot"),
        (None, ["--disable", "advanced_combat"], "no class item to drop"),
    ],
)
def test_one_warning_says_why_nothing_drops(loot, settings, arguments, words):
    result = loot(armoury(["WANDS"], settings), "--format", "json", *arguments)
    (warning,) = result.stderr.splitlines()
    assert (result.exit_code, json.loads(result.stdout)["families"], words in warning) == (
        0,
        {},
        True,
    )


def test_what_is_wrong_with_its_items_is_shown(loot):
    items = {
        "customitems/SWORDS.yml": class_item("SWORDS", enchantments=["SHARPNES,2"]),
        "customitems/BOWS.yml": class_item("BOWS", lore=None),
        "customitems/unlisted.yml": "enchantments: ['POWAR,1']",
    }
    told = loot(armoury(["SWORDS", "BOWS"], files=items)).stderr
    assert [it in told for it in ("'SHARPNESS'", "lore", "POWAR")] == [True, True, False]


def test_a_difficulty_needs_no_dungeons_plugin(report):
    found = report(armoury(), "--difficulty", "hard", "--disable", "dungeons")
    assert (found["difficulty"], list(found["odds"])) == ("HARD", list(FAMILIES))


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["--class", "palladin"], "did you mean 'paladin'?"),
        (["--class", "paladin", "--disable", "advanced_combat"], "--enable advanced_combat"),
        (["--difficulty", "mithic"], "did you mean 'mythic'?"),
        (["--kills", "0"], "--kills"),
    ],
)
def test_wrong_usage_gets_advice(loot, arguments, advice):
    result = loot(armoury(), *arguments)
    assert (result.exit_code, advice in result.stderr) == (2, True)
