"""Each shape's point test, entity test, samples and border. Every figure is worked by hand."""

import itertools

import pytest

from mobwright import Living, Location
from mobwright._core import ZoneGeometry
from mobwright.model.rules.work import Ledger
from mobwright.scripting.budgets import TickBudget
from mobwright.scripting.zones.figures import Anchors, Figures, Form
from mobwright.scripting.zones.grids import GridCache
from mobwright.scripting.zones.zone import Zone

ORIGIN = Location("world", 10, 64, 10)
SPHERE = {"shape": Form.SPHERE, "radius": 4, "border_radius": 2}
DOME = {**SPHERE, "shape": Form.DOME}
CYLINDER = {"shape": Form.CYLINDER, "radius": 4, "border_radius": 2, "height": 2}
CUBOID = {"shape": Form.CUBOID, "x": 8, "y": 4, "x_border": 4, "y_border": 1}
CONE = {"shape": Form.CONE, "radius": 4, "border_radius": 2}
RAY = {"shape": Form.STATIC_RAY}


@pytest.fixture
def zone(arena):
    """Its end is 8 blocks east, unless another is given."""

    def build(figures, end=(8, 0, 0), *finals):
        places = (ORIGIN.shifted(*offset) for offset in (end, *finals))
        return Zone(arena.game, Ledger(), Figures(**figures), [Anchors(ORIGIN, *places)])

    return build


@pytest.fixture
def points(arena):
    def sample(zone, border=False):
        ways = (at - ORIGIN for at in zone.samples(TickBudget(arena.game.clock), border))
        return [(round(way.x, 6), round(way.y, 6), round(way.z, 6)) for way in ways]

    return sample


@pytest.mark.parametrize(
    ("figures", "point", "full", "border"),
    [
        (SPHERE, (1.9, 0, 0), True, False),
        (SPHERE, (0, -2, 0), True, True),
        (SPHERE, (4, 0, 0), False, False),
        (DOME, (3, -0.9, 0), True, True),
        (DOME, (3, -1, 0), False, False),
        (CYLINDER, (0, 0, 1.9), True, False),
        (CYLINDER, (2, 1.9, 0), True, True),
        (CYLINDER, (3, 0, 3), False, False),
        (CYLINDER, (3, 2, 0), False, False),
        (CYLINDER, (3, -0.1, 0), False, False),
        (CUBOID, (8, -4, 8), True, False),
        (CUBOID, (8.1, 0, 0), False, False),
        (CUBOID, (0, 0.5, 3), True, True),
        (CUBOID, (0, 1, 3), True, False),
        (CUBOID, (1, 0, 1), True, False),
        (CONE, (4, 0, 1), True, False),
        (CONE, (4, 2, 0), True, True),
        (CONE, (4, 0, 2.1), False, False),
        (CONE, (8.1, 0, 0), False, False),
        (CONE, (-0.1, 0, 0), False, False),
        (RAY, (3, 0.49, 0), True, False),
        (RAY, (3.25, 0.49, 0), False, False),
        (RAY, (8.4, 0, 0), True, False),
        (RAY, (8.5, 0, 0), False, False),
    ],
)
def test_the_point_test(zone, figures, point, full, border):
    at = ORIGIN.shifted(*point)
    assert (zone(figures).contains(at), zone(figures).contains(at, True)) == (full, border)


# A player is 0.6 wide and 1.8 tall. A sphere tests the point at half of eye height, 0.81.
@pytest.mark.parametrize(
    ("figures", "feet", "full", "border"),
    [
        (SPHERE, (2.6, 0, 0), True, False),
        (SPHERE, (4.7, 0, 0), True, True),
        (SPHERE, (4.8, 0, 0), False, False),
        (DOME, (0, -5, 0), True, False),
        (DOME, (4, 0, 0), True, True),
        (CYLINDER, (2.2, 0, 2.2), True, False),
        (CYLINDER, (4.2, 0, 4.2), True, True),
        (CYLINDER, (4.4, 0, 0), False, False),
        (CYLINDER, (3, 0.3, 0), False, False),
        (CYLINDER, (3, -0.1, 0), False, False),
        (CUBOID, (2.2, 0, 0), True, False),
        (CUBOID, (4.2, 1.9, -4.2), True, True),
        (CUBOID, (4.4, 0, 0), False, False),
        (CUBOID, (0, 2, 0), False, False),
        (CONE, (4, -0.9, 0), True, False),
        (CONE, (4, -3.7, 0), True, True),
        (CONE, (4, 0, 2.1), False, False),
        (RAY, (4, 0, 0.75), True, False),
        (RAY, (4, -2.2, 0), True, False),
        (RAY, (4, 0, 0.85), False, False),
        (RAY, (4, 0.6, 0), False, False),
    ],
)
def test_the_entity_test(zone, figures, feet, full, border):
    at = ORIGIN.shifted(*feet)
    body = Living(id="a", serial=1, name="a", world=at.world, x=at.x, y=at.y, z=at.z)
    assert (zone(figures).holds(body), zone(figures).holds(body, True)) == (full, border)


def cells(xs, ys, zs):
    return set(itertools.product(xs, ys, zs))


NEAR = (-1, 0, 1)
MIDDLE = {(0, 0, 0)}


@pytest.mark.parametrize(
    ("figures", "full", "hollow"),
    [
        ({"shape": Form.SPHERE, "radius": 2}, cells(NEAR, NEAR, NEAR), MIDDLE),
        ({"shape": Form.DOME, "radius": 2}, cells(NEAR, (0, 1), NEAR), MIDDLE),
        ({"radius": 2, "height": 1.5}, cells(NEAR, (0, 1), NEAR), cells([0], (0, 1), [0])),
        # The far side is one block short.
        ({"radius": 1.5}, cells((-1, 0), [0], (-1, 0)), MIDDLE),
        ({"radius": 0.9}, set(), set()),
        (
            {"shape": Form.CUBOID, "x": 3, "y": 3, "z": 4, "x_border": 2, "y_border": 1},
            cells(NEAR, (0, 1, 2), (-2, *NEAR)),
            cells([0], (0, 1), [0]) | cells(NEAR, [2], (-2, *NEAR)),
        ),
    ],
)
def test_the_samples_of_a_volume_and_of_its_border(zone, points, figures, full, hollow):
    assert sorted(points(zone(figures))) == sorted(full)
    assert sorted(points(zone(figures), True)) == sorted(full - hollow)


@pytest.mark.parametrize("radius", [3, 4.5, 7.2])
def test_a_spheres_samples_are_the_offsets_that_pass_its_point_test(zone, points, radius):
    side = range(-int(radius), int(radius))
    box = cells(side, range(-int(radius), 9), side)
    shell = {(x, y, z) for x, y, z in box if 2.5**2 <= x * x + y * y + z * z < radius**2}
    assert set(points(zone({**SPHERE, "radius": radius, "border_radius": 2.5}), True)) == shell


def test_a_cones_samples_are_the_whole_points_in_it(zone, points):
    cone = zone({"shape": Form.CONE, "radius": 1, "border_radius": 0.5}, (2, 0, 0))
    rim = [(2, -1, 0), (2, 0, -1), (2, 0, 1), (2, 1, 0)]
    assert sorted(points(cone)) == sorted([(0, 0, 0), (1, 0, 0), (2, 0, 0), *rim])
    assert sorted(points(cone, True)) == rim


def test_a_static_ray_steps_by_its_radius_and_has_no_border(zone, points):
    ray = zone(RAY, (0, 0, 1.7))
    assert points(ray) == [(0, 0, 0), (0, 0, 0.5), (0, 0, 1), (0, 0, 1.5)]
    assert points(ray, True) == []


def test_a_ray_takes_at_most_500_steps(zone, points):
    assert points(zone(RAY, (9000, 0, 0)))[-1] == (250, 0, 0)


@pytest.mark.parametrize(("ignores", "last_x"), [(True, 8), (False, 2.5)])
def test_a_ray_can_end_before_a_solid_block(arena, zone, points, ignores, last_x):
    arena.game.blocks.place(ORIGIN.shifted(3), "STONE")
    assert points(zone({**RAY, "ignores_solid_blocks": ignores}))[-1] == (last_x, 0, 0)


@pytest.mark.parametrize(
    ("turns", "ticks", "tip"),
    [
        ({}, 0, (2, 0, 0)),
        ({"yaw_pre_rotation": 90}, 0, (0, 0, -2)),
        ({"pitch_pre_rotation": -90}, 0, (0, 2, 0)),
        ({"yaw_rotation": 180}, 2, (0, 0, -2)),
        ({"yaw_rotation": -180}, 2, (0, 0, 2)),
        ({"yaw_rotation": 180}, 9, (-2, 0, 0)),
        ({"pitch_rotation": 90}, 4, (0, -2, 0)),
    ],
)
def test_a_rotating_ray_turns_evenly_and_then_stays(arena, zone, points, turns, ticks, tip):
    ray = zone({"shape": Form.ROTATING_RAY, "animation_duration": 4, **turns}, (2.5, 0, 0))
    arena.advance(ticks)
    assert points(ray) == [(0, 0, 0), tuple(part / 2 for part in tip), tip]


@pytest.mark.parametrize(("ticks", "z"), [(0, 0), (1, 2), (4, 8), (5, 8)])
def test_a_translating_ray_stops_at_its_end(arena, zone, points, ticks, z):
    figures = {"shape": Form.TRANSLATING_RAY, "animation_duration": 4}
    ray = zone(figures, (0.5, 0, 0), (0, 0, 8), (0.5, 0, 8))
    arena.advance(ticks)
    assert points(ray) == [(0, 0, z), (0.5, 0, z)]


def test_nothing_in_another_world_is_in_a_zone(zone):
    assert not zone(SPHERE).contains(ORIGIN.in_world("lobby"))


def test_the_cache_of_offsets_is_bounded():
    cache, six_rows = GridCache(most_rows=10), ZoneGeometry.cuboid((0, 0, 0), (1, 6, 3), (0, 0, 0))
    first = cache.get(1, six_rows, False)
    assert cache.get(1, six_rows, False) is first
    for key in (2, 3):
        cache.get(key, six_rows, False)
    assert cache.get(1, six_rows, False) is not first
