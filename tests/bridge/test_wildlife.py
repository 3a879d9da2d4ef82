import pytest

from tests.bridge.adapter import ANA, at

APART_BLOCKS = 200


@pytest.fixture
def wilds(start, folder, monkeypatch):
    """A meadow with so many players in it, each out of the others' sight."""

    def meadow(key):
        loaded = {"type": "section_loaded", "world": "plain", "section": key, "runs": [4096, 0]}
        return loaded | {"palette": ["GRASS_BLOCK" if key[1] < 4 else "AIR"]}

    def enter(players, limits):
        adapter = start(folder({"mobwright.yml": f"limits: {limits}"}))
        monkeypatch.setattr(adapter, "_section", meadow)
        world = {"type": "world_loaded", "world": "plain", "spawn": at(0, 64, 0), "wild": True}
        arrivals = [
            adapter.arrival(
                id=f"p{it}" if it else ANA,
                location=at(it * APART_BLOCKS, 64, 0),
                game_mode="CREATIVE",
            )
            for it in range(players)
        ]
        adapter.tick({"type": "roster", "players": arrivals}, world)
        return adapter

    return enter


def living(adapter):
    """The x of each mob's spawn."""
    spawns = [*adapter.seen("spawned"), *adapter.seen("elite_spawned")]
    gone = {op["entity"] for op in adapter.seen("removed")}
    mobs = [op for op in spawns if op["entity"].startswith("wild") and op["entity"] not in gone]
    return [op["location"]["x"] for op in mobs]


def wait(adapter, ticks):
    for _ in range(ticks):
        adapter.tick()


@pytest.mark.parametrize(
    ("limits", "counts"),
    [
        ("{wildMobsPerPlayer: 3}", [3, 3, 3]),
        ("{wildMobsPerWorld: 6}", [2, 2, 2]),
        ("{wildMobsPerPlayer: 0}", [0, 0, 0]),
    ],
)
def test_wild_mobs_are_capped_by_player_and_shared_out_within_a_world(wilds, limits, counts):
    with wilds(3, limits) as adapter:
        wait(adapter, 400)
        owners = [round(x / APART_BLOCKS) for x in living(adapter)]
    assert len(owners) == sum(counts)
    assert all(abs(owners.count(it) - count) <= 1 for it, count in enumerate(counts))


def test_one_who_roams_meets_new_mobs_and_leaves_no_trail_of_them(wilds):
    with wilds(1, "{wildMobsPerPlayer: 3}") as adapter:
        for x in range(0, 500, 100):
            adapter.tick({"type": "moved", "player": ANA, "location": at(x, 64, 0)})
            wait(adapter, 300)
            assert [abs(it - x) <= 31 for it in living(adapter)] == [True] * 3
