"""Blocks and routes of real blueprints, against figures from another reader and path-finder."""

import functools
import itertools
import json

import pytest

from mobwright import Content
from mobwright._core import Ground, Pilot, Terrain
from mobwright.arena.bots.party import parse_party
from mobwright.arena.encounters.plan import Plan
from tests.arena.fights import played
from tests.sites.halls import set_downs

SEVEN, TEN = "em_id_enchantment_challenge_7", "em_id_enchantment_challenge_10"
CAVE, LAIR = "em_id_the_cave", "em_steamworks_lair"
CHALLENGE_START, CHALLENGE_BOSS = (14.5, 65, -12.5), (1.5, 65, 0.5)
LAIR_START = (-51.5, -47.8, -97.5)


@pytest.fixture(scope="module")
def world(real_worlds):
    @functools.cache
    def terrain_of(name):
        (folder,) = real_worlds.glob(f"world_blueprints/*/{name}/region")
        ground = Ground.read(folder, list(itertools.product(range(-16, 16), repeat=2)))
        assert ground.faults(True) == []
        terrain = Terrain()
        terrain.lay(ground)
        return terrain

    return terrain_of


def route(terrain, start, goal, **abilities):
    pilot = Pilot.of_player(**abilities)
    pilot.limit(250_000, None)
    return pilot.route(terrain, start, [goal], 1.5)


@pytest.mark.parametrize(
    ("name", "cell", "material", "data"),
    [
        (SEVEN, (1, 64, 0), "RED_STAINED_GLASS", None),
        (TEN, (1, 64, 0), "GOLD_BLOCK", None),
        *((it, (14, 64, -13), "RAW_GOLD_BLOCK", None) for it in (SEVEN, TEN)),
        *((it, (14, 95, -13), "BARRIER", None) for it in (SEVEN, TEN)),
        *((it, (2, 65, 0), "LIGHT", "level=12") for it in (SEVEN, TEN)),
        *((it, (-13, 64, 0), "SMOOTH_QUARTZ_STAIRS", "facing=east") for it in (SEVEN, TEN)),
        (CAVE, (-38, 55, 40), "SHORT_GRASS", None),
        (CAVE, (-3, 64, 0), "STONE_SLAB", None),
        (CAVE, (-8, 60, 35), "SNOW", "layers=4"),
        (CAVE, (13, 52, -34), "LAVA", None),
    ],
)
def test_a_block_is_what_was_saved(world, name, cell, material, data):
    terrain = world(name)
    assert (terrain.knows(cell), terrain.material(cell), terrain.data(cell)) == (
        True,
        material,
        data,
    )


def test_a_block_has_its_real_height_and_an_absent_one_is_unknown(world):
    cave = world(CAVE)
    assert [cave.ray(-7.5, 61, 35.5, 0, -1, 0), cave.ray(-2.5, 65, 0.5, 0, -1, 0)] == [0.625, 0.5]
    assert not cave.knows((-19, 57, -18))


@pytest.mark.parametrize(
    ("name", "start", "goal", "abilities", "length"),
    [
        *((it, CHALLENGE_START, CHALLENGE_BOSS, {}, 17.0) for it in (SEVEN, TEN)),
        *((it, (-17.5, 65, -4.5), (-17.5, 65, 5.5), {}, 11.9) for it in (SEVEN, TEN)),
        *((it, (18.5, 95, -15.5), CHALLENGE_BOSS, {}, None) for it in (SEVEN, TEN)),
        (CAVE, (-4.5, 64, 3.5), (-9.5, 59.5, 40.5), {"jumps": False}, 43.0),
        (CAVE, (5.5, 64, -105.5), (0.5, 66, -52.5), {}, 60.3),
        (CAVE, (5.5, 64, -105.5), (0.5, 66, -52.5), {"jumps": False}, None),
        (CAVE, (-4.5, 64, 3.5), (5.5, 64, -105.5), {}, None),
        (LAIR, LAIR_START, (-78.5, -42.5, -89.5), {"leaps": False}, 32.0),
        (LAIR, LAIR_START, (-62.5, -41.5, -69.5), {"leaps": False}, 34.7),
        (LAIR, LAIR_START, (-86.5, -40.5, -67.5), {"leaps": False}, 50.2),
        (LAIR, LAIR_START, (-94.5, -40.5, -82.5), {"leaps": False}, 53.0),
        (LAIR, LAIR_START, (-100.5, -18.5, -83.5), {"leaps": False}, None),
        (LAIR, LAIR_START, (-100.5, -18.5, -83.5), {}, 120.9),
        (LAIR, LAIR_START, (-72.5, -6.5, -71.5), {}, 174.2),
        (LAIR, LAIR_START, (-89.5, 3.5, -90.5), {}, 249.1),
        (LAIR, LAIR_START, (-85, 9.5, -75), {}, 298.0),
    ],
)
def test_a_route_is_as_long_as_the_reference(world, name, start, goal, abilities, length):
    found = route(world(name), start, goal, **abilities)
    assert (found.goal is not None) is (length is not None)
    assert length is None or found.length == pytest.approx(length, rel=0.1)


@pytest.mark.parametrize("name", [SEVEN, TEN])
def test_a_zombie_has_the_run_of_a_challenges_floor(world, name):
    pilot = Pilot.of_mob(0, 0.6, 1.95)
    pilot.limit(10_000, None)
    heights = [y for (_, y, _), _ in pilot.spots(world(name), CHALLENGE_START, 1000)]
    assert heights == [65] * 1297


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.long) for n in (1, 2, 3))])
@pytest.mark.parametrize("party", ["100,100", "ranger:60,paladin:60"])
def test_a_strong_party_climbs_the_steamworks_on_foot(real_worlds, party, seed):
    content = Content.load(real_worlds)
    lair = content.packages["steamworks_lair.yml"]
    result = played(content, Plan(package=lair, party=parse_party(party), level=10), seed)
    assert (result.terrain, result.outcome, result.pulls_cleared) == ("world", "victory", 8)
    assert set_downs(result) == 0


@pytest.mark.long
def test_four_typical_bots_of_its_level_mostly_win_the_steamworks(real_worlds):
    content = Content.load(real_worlds)
    plan = Plan(package=content.packages["steamworks_lair.yml"], party=parse_party("30,30,30,30"))
    wins = (seed for seed in range(7) if played(content, plan, seed).outcome == "victory")
    assert len(list(itertools.islice(wins, 4))) == 4


def test_a_real_world_gives_the_same_bytes_on_any_number_of_workers(mobwright, real_worlds):
    words = "simulate", "enchantment_challenge_7_sanctum", "--data", real_worlds, "--runs", 4
    one, two = (
        mobwright(*words, "--ticks", 300, "--format", "json", "--workers", n) for n in (1, 2)
    )
    assert json.loads(one.stdout)["terrain"] == "world"
    assert one.stdout == two.stdout


def test_check_finds_nothing_wrong_with_the_whole_worlds(mobwright, real_worlds):
    checked = json.loads(mobwright("check", "--data", real_worlds, "--format", "json").stdout)
    codes = {"no-world", "missing-chunk", "bad-spawn", "no-route", "damaged-chunk", "unknown-block"}
    assert [it for it in checked["diagnostics"] if it["code"] in codes] == []
