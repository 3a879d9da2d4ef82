"""Which world a fight is played in, and what `check` says of it."""

import json

import pytest

from mobwright import Content
from mobwright.check import check
from tests.sites.halls import BLUEPRINT, across, boss, box, hall, saved_hall
from tests.sites.regions import FLOOR, chunk, region, stored

WALL = across("STONE", [10], [64, 75])


def save(folder, chunks=((0, 0), (1, 0))):
    folder.mkdir(parents=True)
    (folder / "r.0.0.mca").write_bytes(region(dict.fromkeys(chunks, stored(chunk(FLOOR)))))


@pytest.fixture
def result_of(mobwright):
    def result_of(*words):
        played = mobwright("run", *words, "--party", "15", "--format", "json")
        return json.loads(played.stdout.splitlines()[-1])

    return result_of


@pytest.mark.parametrize("target", ["hall", "boss"])
@pytest.mark.parametrize(
    ("environment", "regions"),
    [("NORMAL", "region"), ("NETHER", "DIM-1/region"), ("THE_END", "DIM1/region")],
)
def test_a_blueprint_is_played_unless_flat_is_asked_for(
    folder, result_of, target, environment, regions
):
    data = folder(saved_hall(environment=environment))
    save(data / "world_blueprints/hall/hall" / regions)
    results = [result_of(target, "--data", data, *more) for more in ([], ["--flat"])]
    assert [(it["terrain"], it["outcome"], it["notes"]) for it in results] == [
        ("world", "victory", []),
        ("flat", "victory", []),
    ]


def test_a_boss_of_an_open_world_is_played_in_the_servers_own(folder, result_of, tmp_path):
    data = folder({"custombosses/boss.yml": boss("20.5,64,4.5", instanced=False)})
    save(tmp_path / "server/hall/region")
    assert result_of("boss", "--data", data, "--worlds", tmp_path / "server")["terrain"] == "world"
    assert "--worlds names a folder" in result_of("boss", "--data", data)["notes"][0]


def problems(content):
    return [(it.code, it.file, it.message) for it in check(content).diagnostics]


@pytest.mark.parametrize(
    ("chunks", "code", "reason"),
    [
        (None, "no-world", f"the data folder has no {BLUEPRINT}"),
        ([(1, 0)], "missing-chunk", "the chunk of the start at 0.5,64,0.5 is missing"),
        ([(0, 0)], "missing-chunk", "the chunk of boss.yml at 20.5,64,4.5 is missing"),
    ],
)
def test_an_incomplete_world_is_named_and_played_flat(folder, result_of, chunks, code, reason):
    data = folder(saved_hall())
    if chunks:
        save(data / BLUEPRINT, chunks)
    result = result_of("hall", "--data", data)
    assert (result["terrain"], result["outcome"]) == ("flat", "victory")
    assert result["notes"][0].startswith(f"it was played on a flat floor: {reason}")
    ((found, file, message),) = problems(Content.load(data))
    assert (found, file, message[: len(reason)]) == (code, "content_packages/hall.yml", reason)


def test_a_blueprint_outside_its_folder_is_not_read(folder, result_of):
    data = folder(saved_hall(dungeonConfigFolderName="../elsewhere"))
    save(data / "elsewhere/hall/region")
    (data / "world_blueprints").mkdir()
    assert result_of("hall", "--data", data)["terrain"] == "flat"


@pytest.mark.parametrize(
    ("boxes", "file", "message"),
    [
        (
            [box("STONE", (20, 64, 0), (20, 66, 0))],
            "custombosses/boss.yml",
            "its spawn at 20.5,64,0.5 is inside blocks",
        ),
        (
            [across("AIR", [19, 21], [55, 63])],
            "custombosses/boss.yml",
            "its spawn at 20.5,64,0.5 is over a void",
        ),
        (
            [box("STONE", (0, 65, 0), (0, 65, 0))],
            "content_packages/hall.yml",
            "the start at 0.5,64,0.5 is inside blocks",
        ),
        (
            [across("AIR", [-1, 1], [55, 63])],
            "content_packages/hall.yml",
            "the start at 0.5,64,0.5 is over a void",
        ),
        ([WALL], "content_packages/hall.yml", "no way on foot leads to boss.yml at 20.5,64,0.5"),
    ],
)
def test_check_names_a_place_that_cannot_be_used(boxes, file, message):
    ((_, found_in, found),) = problems(Content.from_texts(hall("20.5,64,0.5", *boxes)))
    assert (found_in, found[: len(message)]) == (file, message)


def test_check_accepts_a_baby_under_a_low_roof_a_flier_over_a_void_and_a_wall_that_opens():
    nook, void = box("STONE", (5, 65, 5), (5, 66, 5)), box("AIR", (3, 55, -6), (5, 63, -4))
    files = hall("20.5,64,0.5", WALL, nook, void)
    door = [f"5,{y},0/minecraft:air" for y in (0, 1)]
    files["custombosses/baby.yml"] = boss("5.5,64,5.5", isBaby=True, onRemoveBlockStates=door)
    files["custombosses/bee.yml"] = boss("4.5,64,-4.5", entityType="BEE")
    assert problems(Content.from_texts(files)) == []


@pytest.mark.parametrize(
    ("material", "fault"),
    [
        ("OAK_STAIRS[facing=up]", "needs one of north, south, west, east for facing"),
        ("OAK_STAIRS[side=east]", "has no property 'side'; it has only facing, half"),
        ("OAK_STAIRS[facing=east", "lacks its closing ]"),
    ],
)
def test_a_wrong_block_state_in_rooms_is_an_error(material, fault):
    content = Content.from_texts(hall("20.5,64,0.5", box(material, (5, 64, 5), (5, 64, 5))))
    assert [fault in it.message for it in content.diagnostics] == [True]


def test_a_block_state_may_be_typed_in_any_case_and_with_spaces():
    stairs = box("oak_stairs[ Facing = EAST, half=top ]", (5, 64, 5), (5, 64, 5))
    room = Content.from_texts(hall("20.5,64,0.5", stairs)).packages["hall.yml"].rooms[-1]
    assert (room.material, room.data) == ("OAK_STAIRS", "facing=east,half=top")


@pytest.mark.parametrize(
    ("at", "boxes"),
    [("20.5,63.5,0.5", ()), ("20.5,64,0.5", (across("OAK_FENCE", [18], [64]),))],
)
def test_check_finds_a_way_to_a_boss_in_the_floor_or_behind_a_fence(at, boxes):
    assert problems(Content.from_texts(hall(at, *boxes))) == []


def test_check_names_a_phase_that_begins_over_a_void():
    files = hall("20.5,64,0.5", phases=["two.yml:0.5"])
    files["custombosses/two.yml"] = "{entityType: HUSK, phaseSpawnLocation: 'same_as_boss,99,64,0'}"
    found = problems(Content.from_texts(files))
    assert found == [("bad-spawn", "custombosses/two.yml", "its spawn at 99,64,0 is over a void")]


def test_the_chunks_on_a_long_way_to_a_boss_are_read(folder):
    data = folder(saved_hall("490.5,64,4.5"))
    save(data / BLUEPRINT, [(x, 0) for x in range(31)])
    assert problems(Content.load(data)) == []
