"""The powers that burn or throw whoever stands in the wrong place."""

import math

import pytest

from mobwright import Cause, Pushed, Vec
from tests.lua_powers.casting import each_tick, offset, provoke, rounded
from tests.packs import boss as boss_file


def around(degrees, blocks):
    return blocks * math.cos(math.radians(degrees)), 0, blocks * math.sin(math.radians(degrees))


@pytest.mark.parametrize(
    ("place", "first_tick"),
    [
        ((0.5, 0, 0.5), 41),
        ((0.6, 0, 0), 81),
        ((3, 0, -3), 81),
        ((5, 0, 5), 121),
        ((5.1, 0, 0), 999),
    ],
)
def test_flame_pyre_widens_every_two_seconds(duel, place, first_tick):
    arena, boss, ana = duel("flame_pyre", at=place, practice=True)
    assert provoke(arena, boss, ana).run_to(170).hurts(ana) == each_tick(first_tick, 160)


@pytest.mark.parametrize(("height", "burnt"), [(10, True), (11, False)])
def test_flame_pyre_reaches_only_ten_blocks_from_the_boss(duel, height, burnt):
    arena, boss, ana = duel("flame_pyre", at=(0, 0, 0), practice=True)
    cast = provoke(arena, boss, ana)
    arena.game.blocks.place(arena.at((0, height - 1, 0)), "STONE")
    ana.move_to((0, height, 0))
    assert bool(cast.run_to(50).hurts(ana)) == burnt


def test_firestorm_scatters_pyres_that_burn_on_after_the_boss_is_free(duel):
    arena, boss, ana = duel("firestorm", practice=True)
    # A pyre at its widest covers at least one of these, wherever it stands within 15 of the boss.
    grid = [(x, 0, z) for x in (-15, -5, 5, 15) for z in (-15, -5, 5, 15)]
    herd = [arena.join(f"p{number}", at=place) for number, place in enumerate(grid)]
    beyond = [arena.join("east", at=(24.1, 0, 0)), arena.join("corner", at=(-22, 0, -22))]
    cast = provoke(arena, boss, ana).run_to(370)
    hurts = [hurt for player in herd for hurt in cast.hurts(player)]
    # The first of the 40 is lit on tick 1 and the last on tick 196; each lasts 160.
    assert 41 <= min(hurts)[0] <= 121
    assert max(hurts) == (355, 1)
    assert [cast.hurts(player) for player in beyond] == [[], []]


@pytest.mark.parametrize(
    ("place", "burnt"),
    [
        ((6, 0, 0), True),
        ((20.5, 0, 0.5), True),
        ((20.6, 0, 0), False),
        ((6, 0, 0.6), False),
        ((-1, 0, 0), False),
    ],
)
def test_flamethrower_burns_a_line_towards_where_the_attacker_stood(duel, place, burnt):
    arena, boss, ana = duel("flamethrower", practice=True)
    cast = provoke(arena, boss, ana)
    ana.move_to(place)
    assert cast.run_to(130).hurts(ana) == (each_tick(41, 100) if burnt else [])


def test_death_slice_burns_all_spokes_but_one_after_five_seconds(duel):
    arena, boss, ana = duel("death_slice", at=around(11.25, 10), practice=True)
    on_spokes = [arena.join(f"p{n}", at=around(22.5 * n, 10)) for n in range(16)]
    cast = provoke(arena, boss, ana).run_to(210)
    burnt = [[tick for tick, _ in cast.hurts(player)] for player in on_spokes]
    assert sorted(burnt) == [[]] + [list(range(102, 201, 2))] * 15
    assert not cast.hurts(ana)


def test_death_slice_deals_one_for_each_point_and_spares_elites(duel):
    files = {"custombosses/ally.yml": boss_file(ai=False)}
    arena, boss, ana = duel("death_slice", files=files, at=(0, 0, 0), practice=True)
    ally = arena.spawn("ally")
    cast = provoke(arena, boss, ana).run_to(102)
    # All 15 spokes begin at the hub.
    assert (cast.hurts(ana), cast.hurts(ally)) == ([(102, 1)] * 15, [])


def test_skeleton_pillar_passes_over_a_spot_on_its_circle_every_30_ticks(duel):
    arena, boss, ana = duel("skeleton_pillar", at=(0, 0, 7), practice=True)
    inside = arena.join("inside", at=(2, 0, 0))
    cast = provoke(arena, boss, ana).run_to(150)
    # A pillar turns 6 degrees a tick from the east, and is first within 2.3 of the player at 72.
    assert cast.hurts(ana) == [(32, 1), (62, 1), (92, 1), (122, 1)]
    assert {(hurt.cause, hurt.attacker) for hurt in arena.damage_to(ana)} == {(Cause.CUSTOM, None)}
    assert not cast.hurts(inside)


@pytest.mark.parametrize(("kind", "burnt"), [("COW", False), ("VILLAGER", False), ("GOAT", True)])
def test_skeleton_pillar_spares_farm_animals_and_villagers(duel, kind, burnt):
    arena, boss, ana = duel("skeleton_pillar")
    mob = arena.game.spawns.entity(kind, arena.at((7, 0, 0)))
    assert bool(provoke(arena, boss, ana).run_to(25).hurts(mob)) == burnt


def test_ground_pound_throws_and_slows_everyone_near_where_it_lands(duel):
    arena, boss, ana = duel("ground_pound", at=(3, 0, 4))
    arena.join("far", at=(11, 0, 0))
    crystal = arena.game.spawns.entity("END_CRYSTAL", arena.at((-9, 0, 0)))
    cast = provoke(arena, boss, ana).run_to(1)
    assert offset(boss.location) == (0, 1.5, 0)
    ((tick, push),) = cast.run_to(45).timeline(Pushed)
    # A leap at 1.5 is in the air for about 35 ticks.
    assert tick == pytest.approx(36, abs=2)
    assert (push.player, rounded(push.velocity)) == (ana.id, (1.2, 1.5, 1.6))
    assert (cast.statuses(ana), cast.hurts(ana)) == ([(tick, "SLOWNESS", 3, 60)], [])
    assert crystal.velocity == Vec(-2, 1.5, 0)


def test_ground_pound_is_made_by_the_mount_of_a_boss_that_rides(duel):
    arena, boss, ana = duel("ground_pound", mountedEntity="HORSE")
    cast = provoke(arena, boss, ana).run_to(1)
    assert offset(boss.mount.location) == (0, 1.5, 0)
    assert len(cast.run_to(45).timeline(Pushed)) == 1


def test_ground_pound_gives_up_if_the_boss_stays_in_the_air(duel):
    arena, boss, ana = duel("ground_pound", followDistance=100)
    cast = provoke(arena, boss, ana).run_to(10)
    arena.game.bodies.set_gravity(boss, False)
    cast.run_to(120)
    arena.game.bodies.set_gravity(boss, True)
    assert not cast.run_to(180).timeline(Pushed)
    assert boss.on_ground
