"""Reading saved worlds, whole and damaged."""

import json
import pickle
import random
import zlib

import pytest

from mobwright._core import Ground, Terrain
from tests.sites import regions
from tests.sites.halls import BLUEPRINT, saved_hall
from tests.sites.regions import FLOOR, chunk, nbt, region, stored

WOOLS = "white orange magenta yellow lime pink gray cyan purple blue brown green red black"
# More than 16 states, so that an index has five bits and can straddle two longs.
BLOCKS = {
    **{(n, 65, 15): f"{colour}_wool" for n, colour in enumerate(WOOLS.split())},
    (1, 64, 2): "oak_stairs[facing=east,half=top]",
    (2, 64, 1): "grass",
    (3, 79, 0): "chain",
    (15, 64, 15): "grass_path",
}
GOOD = stored(chunk(FLOOR))


def read(folder, data):
    (folder / "r.0.0.mca").write_bytes(data)
    return Ground.read(folder, [(0, 0), (1, 0)])


def terrain_of(ground):
    terrain = Terrain()
    terrain.lay(ground)
    return terrain


@pytest.mark.parametrize("version", [regions.MODERN, regions.FLAT_1_16, regions.STRADDLED_1_14])
@pytest.mark.parametrize("compression", [regions.GZIP, regions.ZLIB, regions.PLAIN])
def test_every_layout_gives_the_same_blocks_under_their_present_names(
    tmp_path, version, compression
):
    ground = read(tmp_path, region({(0, 0): stored(chunk(BLOCKS, version), compression)}))
    terrain = terrain_of(pickle.loads(pickle.dumps(ground)))
    assert list(map(terrain.material, BLOCKS)) == [
        *(f"{colour.upper()}_WOOL" for colour in WOOLS.split()),
        *("OAK_STAIRS", "SHORT_GRASS", "IRON_CHAIN", "DIRT_PATH"),
    ]
    assert (terrain.data((1, 64, 2)), terrain.material((0, 64, 0))) == (
        "facing=east,half=top",
        "AIR",
    )
    assert ground.faults(True) == []


def test_an_absent_or_unfinished_chunk_is_unknown_and_no_fault(tmp_path):
    ground = read(tmp_path, region({(0, 0): stored(chunk(FLOOR, status="carvers"))}))
    assert [ground.has_chunk(0, 0), ground.has_chunk(1, 0), ground.faults(True)] == [
        False,
        False,
        [],
    ]
    assert terrain_of(ground).material((0, 70, 0)) == "BARRIER"


def nested(depth):
    return b"\x0a\0\0" * depth + b"\0" * depth


DAMAGE = {
    "is cut short": region({(0, 0): GOOD, (1, 0): GOOD, (2, 0): GOOD})[:-40],
    "is corrupt": GOOD[:20] + bytes(30) + GOOD[50:],
    "has the unknown compression 9": stored(b"abc", 9),
    "is oversized: the game has moved": bytes([128 + regions.ZLIB]),
    "is oversized: it unpacks to more than 16 MiB": b"\x02" + zlib.compress(bytes(17 << 20)),
    "is corrupt: its data is not whole": stored(nested(100_000)),
    "is from before Minecraft 1.13": stored(nbt({"DataVersion": 1343, "Level": {}})),
    'has the unknown block "minecraft:cheese"': stored(chunk({**FLOOR, (0, 70, 0): "cheese"})),
}


@pytest.mark.parametrize("fault", DAMAGE)
def test_damage_is_reported_by_file_and_the_rest_is_played(mobwright, folder, fault):
    data, damaged = folder(saved_hall()), DAMAGE[fault]
    file = data / BLUEPRINT / "r.0.0.mca"
    file.parent.mkdir(parents=True)
    is_whole_file = fault == "is cut short"
    written = damaged if is_whole_file else region({(0, 0): GOOD, (1, 0): GOOD, (2, 0): damaged})
    file.write_bytes(written)

    checked = mobwright("check", "--data", data)
    assert f"{BLUEPRINT}/r.0.0.mca:1: " in checked.stdout
    assert f"the chunk 2,0 {fault}" in " ".join(checked.stdout.split())
    played = mobwright("run", "hall", "--data", data, "--party", "30", "--format", "json")
    result = json.loads(played.stdout.splitlines()[-1])
    assert (result["terrain"], result["outcome"]) == ("world", "victory")
    assert f"{BLUEPRINT}/r.0.0.mca" in played.stderr
    assert [(it, it.read_bytes()) for it in file.parent.iterdir()] == [(file, written)]


def mangled(data, chance):
    data = bytearray(data)
    for _ in range(chance.choice([1, 1, 2, 6])):
        start, length = chance.randrange(len(data) + 1), chance.choice([1, 1, 2, 4, 64, 10_000])
        filler = chance.choice(
            [b"", b"\0", b"\xff" * 4, b"\x7f\xff\xff\xff", chance.randbytes(length)]
        )
        data[start : start + (len(filler) or length)] = filler
    return bytes(data)


@pytest.mark.parametrize("version", [regions.MODERN, regions.STRADDLED_1_14])
def test_a_mangled_file_gives_blocks_or_faults_and_spares_its_other_chunks(tmp_path, version):
    chance, data, faults = random.Random(version), chunk(BLOCKS, version), 0
    for _ in range(300):
        # The outline comes first in the data, so that is mangled more often than the longs.
        head = mangled(data[:700], chance) + data[700:]
        inner = stored(chance.choice([head, mangled(data, chance)]), regions.PLAIN)
        ground = read(tmp_path, region({(0, 0): inner, (1, 0): GOOD}))
        assert terrain_of(ground).material((16, 63, 0)) == "STONE"
        assert {(x, z) for x, z, _ in ground.faults(True)} <= {(0, 0)}
        faults += bool(ground.faults(True))

        whole = region({(0, 0): stored(data), (1, 0): GOOD})
        ground = read(tmp_path, mangled(whole[:8], chance) + mangled(whole[8:], chance))
        for x in (0, 1):
            assert (
                ground.has_chunk(x, 0) or terrain_of(ground).material((16 * x, 70, 0)) == "BARRIER"
            )
    assert 100 < faults < 300
