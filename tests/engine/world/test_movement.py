import itertools

import pytest

from mobwright import Cause, Errand, GroundLaid, Vec, Wall

HARMLESS = {"entityType": "VILLAGER", "neutral": True, "ai": True}


def flight(arena, body, ticks=40):
    heights = []
    for _ in range(ticks):
        arena.advance()
        heights.append(body.y - 64)
    return heights


@pytest.mark.parametrize(
    ("speed", "pace"), [(0.23, 0.117), (0.3, 0.198), (0.38, 0.318), (3.1, 0.595)]
)
def test_a_mob_walks_at_the_square_of_its_speed_up_to_a_cap(scene, speed, pace):
    arena, boss, _ = scene(at=(30, 0, 0), ai=True, movementSpeedAttribute=speed)
    arena.advance(25)
    before = boss.x
    arena.advance()
    assert boss.x - before == pytest.approx(pace, abs=0.001)


def test_a_baby_zombie_is_half_the_size_and_half_as_fast_again(scene):
    _, boss, _ = scene(isBaby=True)
    assert (boss.height, boss.speed) == pytest.approx((0.975, 0.345))


def test_a_jump_peaks_at_a_block_and_a_quarter(scene):
    arena, boss, _ = scene(**HARMLESS)
    arena.game.bodies.set_velocity(boss, Vec(0, 0.42, 0))
    assert max(flight(arena, boss)) == pytest.approx(1.252, abs=0.001)


def test_a_hit_throws_a_body_two_blocks_in_about_ten_ticks(scene):
    arena, boss, ana = scene(**HARMLESS)
    arena.advance()
    ana.attack(boss)
    # The tick of the hit, 8 more in the air, and the one on which it lands.
    assert sum(height > 0 for height in flight(arena, boss)) == 8
    assert 0.5 - boss.x == pytest.approx(2, abs=0.1)


def test_a_frozen_boss_is_not_moved_but_still_attacks(scene):
    arena, boss, ana = scene(at=(1, 0, 0), ai=True, frozen=True)
    ana.attack(boss)
    arena.advance(5)
    assert (boss.x, boss.y, len(arena.damage_to(ana))) == (0.5, 64, 1)


@pytest.mark.parametrize(("height", "damage"), [(3, []), (4, [1]), (10, [7])])
def test_a_fall_hurts_by_the_blocks_beyond_three(scene, height, damage):
    arena, boss, ana = scene(**HARMLESS)
    arena.game.bodies.teleport(boss, arena.at((0, height, 0)))
    ana.move_to((2, height, 0))
    arena.advance(40)
    assert [hit.amount for hit in arena.damage_to(boss)] == damage
    assert [(hit.amount, hit.cause) for hit in arena.damage_to(ana)] == [
        (d, Cause.FALL) for d in damage
    ]


@pytest.mark.parametrize(("effect", "damage"), [("SLOW_FALLING", []), ("JUMP_BOOST", [5])])
def test_effects_soften_a_fall(scene, effect, damage):
    arena, _, ana = scene()
    arena.game.statuses.apply_potion(ana.player, effect, None, 1)
    ana.move_to((2, 10, 0))
    arena.advance(100)
    assert (ana.player.y, [hit.amount for hit in arena.damage_to(ana)]) == (64, damage)


def test_levitation_lifts_and_the_fall_counts_from_where_it_ends(scene):
    arena, _, ana = scene()
    arena.game.statuses.apply_potion(ana.player, "LEVITATION", 200, 0)
    # The steady rise is 0.0098 / (1 - 0.784) = 0.0454 a tick.
    assert max(flight(arena, ana.player, 260)) == pytest.approx(8.9, abs=0.2)
    assert [hit.amount for hit in arena.damage_to(ana)] == [5]


@pytest.mark.parametrize(("height", "passes"), [(1, True), (2, False)])
def test_a_mob_jumps_onto_one_block_and_is_stopped_by_two(scene, height, passes):
    arena, boss, _ = scene(at=(10, 0, 0), ai=True)
    for y in range(height):
        for z in range(-40, 41):
            arena.game.blocks.place(arena.at((3, y, z)), "STONE")
    arena.game.bodies.send(boss, Errand(arena.at((10, 0, 0)), 1, 100))
    arena.advance(60)
    assert (boss.x > 4) if passes else boss.x == pytest.approx(2.5)


def test_a_cobweb_slows_all_but_spiders(scene):
    def progress(entity_type):
        arena, boss, _ = scene(
            at=(12, 0, 0), ai=True, entityType=entity_type, movementSpeedAttribute=0.3
        )
        arena.game.blocks.place(boss.location, "COBWEB")
        arena.advance(15)
        return boss.x - 0.5

    assert progress("ZOMBIE") < 0.4 < 1.5 < progress("SPIDER")


def test_a_body_with_its_eyes_in_a_block_is_lifted_out(scene):
    arena, _, ana = scene()
    arena.game.blocks.place(ana.player.eyes, "STONE")
    arena.advance(3)
    assert (ana.player.y, arena.damage_to(ana)) == (66, [])


def test_a_thrown_body_stops_at_the_wall(scene):
    arena, boss, _ = scene(**HARMLESS)
    arena.send(GroundLaid("world", 64, Wall(0.5, 0.5, 5)))
    arena.game.bodies.set_velocity(boss, Vec(2, 1, 0))
    arena.advance(40)
    assert 5.5 < boss.x < 7.5


def test_the_floor_cannot_be_dug_and_a_temporary_block_gives_way_to_what_was_there(arena):
    blocks, spot = arena.game.blocks, arena.at((0, 0, 0))
    blocks.place(spot.shifted(y=-1), "AIR")
    blocks.place(spot, "DIRT")
    blocks.place(spot, "ICE", 10)
    arena.advance(9)
    assert (blocks.material(spot.shifted(y=-1)), blocks.material(spot)) == ("STONE", "ICE")
    arena.advance()
    assert (blocks.material(spot), blocks.highest_y(spot)) == ("DIRT", 64)


def test_neighbours_are_found_in_a_crowd(arena):
    spots = [(x * 7, 0, z * 7) for x in range(-5, 6) for z in range(-5, 6)]
    for spot in spots:
        arena.game.spawns.entity("PIG", arena.at(spot))
    near = arena.game.world.living_near(arena.at((14, 0, 14)), 7)
    assert {(pig.x - 0.5, pig.z - 0.5) for pig in near} == {
        (14, 14),
        (7, 14),
        (21, 14),
        (14, 7),
        (14, 21),
    }


def test_a_long_throw_stops_at_a_wall_and_passes_a_block_beside_its_way(scene):
    arena, boss, _ = scene(at=(-90, 0, 0), ai=True)
    arena.game.blocks.place(arena.at((30, 30, 30)), "STONE")
    for x, y in itertools.product(range(-2, 3), range(3)):
        arena.game.blocks.place(arena.at((x, y, -21)), "STONE")
    arena.game.bodies.set_velocity(boss, Vec(0, 0, -50))
    arena.advance()
    assert (boss.z, boss.vz) == (pytest.approx(-20 + 0.3), 0)

    arena.game.bodies.set_velocity(boss, Vec(50, 50, 50))
    arena.advance()
    assert (boss.x, boss.y) == (50.5, 114)
