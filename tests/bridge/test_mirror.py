import pytest

from mobwright import BlockSet, Content, Host, Location, RefusedError
from mobwright.bridge.messages import SectionLoaded
from mobwright.bridge.mirror import Mirror
from mobwright.driver import Driver

KEY = (-1, 4, 2)
CORNER = (-16, 64, 32)
SWEEP_TICK = 1200


class Mirrored:
    def __init__(self):
        world = Driver(Host(Content.bundled(), installed=False)).engine.world
        self.mirror = Mirror(world)
        self.mirror.follow("plain")
        self.terrain = world.space("plain").terrain
        self.terrain.material(CORNER)

    def load(self, palette, runs):
        self.mirror.load(SectionLoaded("plain", KEY, palette, runs))

    def requests(self, tick=1):
        return [key for wanted in self.mirror.requests(tick) for key in wanted.sections]


@pytest.fixture
def plain():
    return Mirrored()


def test_a_block_that_has_not_come_is_a_barrier_and_is_asked_for(plain):
    assert (plain.terrain.material(CORNER), plain.terrain.is_solid(CORNER)) == ("BARRIER", True)
    assert plain.requests() == [KEY]


def test_runs_go_along_x_then_z_then_y(plain):
    place, terrain = 256 * 3 + 16 * 2 + 1, plain.terrain
    plain.load(("AIR", "STONE"), (place, 0, 1, 1, 4095 - place, 0))
    assert terrain.material((-15, 67, 34)) == "STONE"
    assert {terrain.material(it) for it in [(-14, 67, 33), (-15, 66, 35), CORNER]} == {"AIR"}


def test_a_block_has_the_shape_of_its_state(plain):
    plain.load(("STONE_SLAB[type=bottom,waterlogged=false]", "AIR"), (256, 0, 3840, 1))
    assert plain.terrain.ray(-8, 66, 40, 0, -2, 0) == 0.75


def test_a_write_outlasts_the_section_that_was_on_its_way(plain):
    plain.terrain.put(CORNER, "COBWEB")
    plain.load(("AIR",), (4096, 0))
    assert list(map(plain.terrain.material, [CORNER, (-15, 64, 32)])) == ["COBWEB", "AIR"]


def test_a_section_that_nobody_has_asked_about_is_forgotten(plain):
    plain.load(("AIR",), (4096, 0))
    plain.requests(SWEEP_TICK)
    assert plain.terrain.material(CORNER) == "AIR"
    plain.requests(2 * SWEEP_TICK)
    plain.requests(3 * SWEEP_TICK)
    assert plain.terrain.material(CORNER) == "BARRIER"


def test_a_section_that_never_came_is_asked_for_again(plain):
    plain.requests(SWEEP_TICK)
    assert plain.requests(2 * SWEEP_TICK) == []
    plain.terrain.material(CORNER)
    assert plain.requests() == [KEY]


def test_a_temporary_block_is_not_set_where_nothing_could_be_put_back():
    host = Host(Content.bundled(), installed=False)
    Mirror(Driver(host).engine.world).follow("plain")
    host.game.blocks.place(Location("plain", *CORNER), "COBWEB", ticks=1)
    assert [it for it in host.step() if isinstance(it, BlockSet)] == []


@pytest.mark.parametrize("runs", [(), (4095, 0), (4096, 1), (4096,), (10**9, 0, 4096 - 10**9, 0)])
def test_runs_that_do_not_cover_the_section_are_refused(plain, runs):
    with pytest.raises(RefusedError, match="must cover 4,096 blocks"):
        plain.load(("AIR",), runs)
