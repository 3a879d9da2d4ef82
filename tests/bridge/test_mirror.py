import pytest

from mobwright import BlockSet, Content, Host, Location, RefusedError
from mobwright.bridge.messages import SectionLoaded
from mobwright.bridge.mirror import Mirror, MirroredTerrain
from mobwright.driver import Driver

KEY = (-1, 4, 2)
CORNER = (-16, 64, 32)


def section(palette, runs):
    return SectionLoaded("plain", KEY, palette, runs)


@pytest.fixture
def terrain():
    terrain = MirroredTerrain()
    terrain.material(CORNER)
    return terrain


def test_a_block_that_has_not_come_is_a_barrier_and_is_asked_for(terrain):
    assert (terrain.material(CORNER), terrain.is_solid(CORNER)) == ("BARRIER", True)
    assert list(terrain.missed) == [KEY]


def test_runs_go_along_x_then_z_then_y(terrain):
    place = 256 * 3 + 16 * 2 + 1
    terrain.load(section(("AIR", "STONE"), (place, 0, 1, 1, 4095 - place, 0)))
    assert terrain.material((-15, 67, 34)) == "STONE"
    assert {terrain.material(it) for it in [(-14, 67, 33), (-15, 66, 35), CORNER]} == {"AIR"}


def test_a_write_outlasts_the_section_that_was_on_its_way(terrain):
    terrain.put(CORNER, "COBWEB")
    terrain.load(section(("AIR",), (4096, 0)))
    assert (terrain.material(CORNER), terrain.material((-15, 64, 32))) == ("COBWEB", "AIR")


def test_a_section_that_nobody_has_asked_about_is_forgotten(terrain):
    terrain.load(section(("AIR",), (4096, 0)))
    terrain.sweep()
    assert terrain.material(CORNER) == "AIR"
    terrain.sweep()
    terrain.sweep()
    assert terrain.material(CORNER) == "BARRIER"


def test_a_section_that_never_came_is_asked_for_again(terrain):
    terrain.missed.clear()
    terrain.sweep()
    terrain.sweep()
    terrain.material(CORNER)
    assert list(terrain.missed) == [KEY]


def test_a_temporary_block_is_not_set_where_nothing_could_be_put_back():
    host = Host(Content.bundled(), installed=False)
    Mirror(Driver(host).engine.world).follow("plain")
    host.game.blocks.place(Location("plain", *CORNER), "COBWEB", ticks=1)
    assert [it for it in host.step() if isinstance(it, BlockSet)] == []


@pytest.mark.parametrize("runs", [(), (4095, 0), (4096, 1), (4096,), (10**9, 0, 4096 - 10**9, 0)])
def test_runs_that_do_not_cover_the_section_are_refused(terrain, runs):
    with pytest.raises(RefusedError, match="must cover 4,096 blocks"):
        terrain.load(section(("AIR",), runs))
