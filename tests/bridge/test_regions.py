import time

import pytest

from tests.bridge.adapter import ANA, at
from tests.packs import power

OGRE = """
isRegionalBoss: true
ai: false
level: 1
healthMultiplier: 0.001
spawnCooldown: 30
spawnLocations: ["plain,2.5,64,0.5,0,0"]
"""
LOOKS = 100


@pytest.fixture
def data(folder):
    return folder({"custombosses/ogre.yml": OGRE})


def ogres_after_a_while(adapter):
    # The first look asks storage for the boss's return time.
    for _ in range(2):
        for _ in range(LOOKS):
            adapter.tick()
        adapter.wait_for_storage()
    return [op["entity"] for op in adapter.seen("elite_spawned")]


def test_a_regional_boss_is_there_only_while_a_player_is_near(start, data):
    with start(data) as adapter:
        adapter.join(location=at(200, 64, 0))
        assert ogres_after_a_while(adapter) == []
        adapter.tick({"type": "moved", "player": ANA, "location": at(20, 64, 0)})
        (ogre,) = ogres_after_a_while(adapter)
        adapter.tick({"type": "moved", "player": ANA, "location": at(200, 64, 0)})
        ogres_after_a_while(adapter)
    assert [op["entity"] for op in adapter.seen("removed")] == [ogre]


def test_its_respawn_time_outlasts_a_restart(start, data, monkeypatch):
    def ogres_after(minutes):
        monkeypatch.setattr(time, "time", lambda: killed + 60 * minutes)
        with start(data) as adapter:
            adapter.join()
            return len(ogres_after_a_while(adapter))

    killed = time.time()
    monkeypatch.setattr(time, "time", lambda: killed)
    with start(data) as adapter:
        adapter.join()
        (ogre,) = ogres_after_a_while(adapter)
        adapter.slay(ogre)
        assert ogres_after_a_while(adapter) == [ogre]
    assert (ogres_after(29), ogres_after(31)) == (0, 1)


def test_a_world_that_the_server_lacks_is_named(start, folder, caplog):
    with start(folder({"custombosses/ogre.yml": OGRE.replace("plain", "moor")})) as adapter:
        adapter.join()
        assert ogres_after_a_while(adapter) == []
    assert "worlds that the server has not loaded: moor" in caplog.text


@pytest.mark.parametrize("end", ["entityType: CREEPER", "powers: [shy.lua]"])
def test_one_that_explodes_or_never_appears_returns_after_its_cooldown(
    start, folder, monkeypatch, end
):
    ogre = OGRE.replace("ai: false", f"damageMultiplier: 0.01\n{end}")
    shy = power(on_spawn="context.event:cancel_event()")
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now)
    with start(folder({"custombosses/ogre.yml": ogre, "powers/shy.lua": shy})) as adapter:
        adapter.join(location=at(1, 64, 0))
        counts = []
        for minutes in (0, 29, 2):
            now += 60 * minutes
            counts.append(len(ogres_after_a_while(adapter)))
    assert (counts, adapter.seen("died")) == ([1, 1, 2], [])
