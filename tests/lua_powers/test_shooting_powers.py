"""The powers that send arrows, fireballs, rockets and snowballs."""

from collections import Counter

import pytest

from mobwright import Cause, Damaged, Vec
from mobwright.model.protocol.inputs import GameModeChanged, Left
from mobwright.model.world.entities import GameMode
from tests.lua_powers.casting import SCRATCH, Cast, engage, offset, provoke, rounded, shots


def add_bystanders(arena):
    """Two whom no volley is for: one is out of range, and one is in creative mode."""
    arena.join("far", at=(-20.5, 0, 0))
    arena.send(GameModeChanged(arena.join("builder", at=(-4, 0, 0)).id, GameMode.CREATIVE))


@pytest.mark.parametrize(
    ("power", "projectile", "speed"),
    [("attack_arrow", "ARROW", 2), ("attack_fireball", "FIREBALL", 0.01)],
)
def test_a_volley_goes_at_each_fighter_every_eight_seconds(duel, power, projectile, speed):
    arena, boss, ana = duel(power, entityType="ZOMBIE", ai=False, at=(8, 0, 0), practice=True)
    ben = arena.join("ben", level=25, at=(0, 0, 8))
    add_bystanders(arena)
    cast = engage(arena, boss, ana)
    ben.hit(boss, 1)  # A change of target starts no second series.
    assert cast.run_to(170).spawn_ticks(projectile) == [1, 1, 161, 161]
    assert [s.velocity.length for _, s in cast.spawned(projectile)] == pytest.approx([speed] * 4)
    assert arena.damage_to(ana)[0].cause == arena.damage_to(ben)[0].cause == Cause.PROJECTILE


def test_attack_arrow_stops_without_a_target_and_starts_again_with_one(duel):
    arena, boss, ana = duel("attack_arrow", at=(8, 0, 0))
    cast = engage(arena, boss, ana).run_to(10)
    ana.move_to((60, 0, 0))
    cast.run_to(50)
    ana.move_to((8, 0, 0))
    cast.run_to(200)
    engage(arena, boss, ana)
    assert cast.run_to(210).spawn_ticks("ARROW") == [1, 201]


def test_attack_fireball_has_a_yield_of_three_and_starts_ahead_of_the_boss(duel):
    arena, boss, ana = duel("attack_fireball", entityType="ZOMBIE", at=(8, 0, 0))
    ((_, shot),) = engage(arena, boss, ana).run_to(1).spawned("FIREBALL")
    assert offset(shot.location) == (1, 1, 0)
    assert arena.entities("FIREBALL")[0].payload.power == 3


@pytest.mark.parametrize(
    ("power", "projectile", "start", "way"),
    [
        # The player is 10 away, along (0.8, 0.6, 0).
        ("attack_fireball", "FIREBALL", (0.8, 1.6, 0), Vec(7.2, 4.4, 0)),
        ("attack_arrow", "ARROW", None, Vec(8, 6, 0)),
        ("skeleton_tracking_arrow", "ARROW", (1.6, 2.2, 0), Vec(8, 6, 0)),
    ],
)
def test_a_fireball_goes_at_the_feet_and_an_arrow_parallel_to_the_line_between_feet(
    duel, power, projectile, start, way
):
    arena, boss, ana = duel(power, entityType="ZOMBIE", ai=False)
    arena.game.blocks.place(arena.at((8, 5, 0)), "STONE")
    ana.move_to((8, 6, 0))
    ((_, shot),) = engage(arena, boss, ana).run_to(1).spawned(projectile)
    assert offset(shot.location) == (start or offset(boss.eyes))
    assert rounded(shot.velocity.unit()) == rounded(way.unit())


@pytest.mark.parametrize("power", ["attack_fireball", "arrow_fireworks"])
def test_some_powers_are_only_for_monsters(duel, power):
    arena, boss, ana = duel(power, entityType="COW")
    for _ in range(60):
        ana.hit(boss, SCRATCH)
    arena.advance(2)
    assert not arena.entities("FIREBALL") + arena.entities("SPECTRAL_ARROW")


def test_skeleton_tracking_arrow_shoots_at_one_fighter_every_three_seconds(duel):
    arena, boss, ana = duel("skeleton_tracking_arrow", at=(10, 0, 0), practice=True)
    arena.join("ben", at=(0, 0, 10))
    cast = engage(arena, boss, ana).run_to(130)
    assert cast.spawn_ticks("ARROW") == [1, 61, 121]
    first = cast.spawned("ARROW")[0][1]
    assert (offset(first.location), first.velocity.length) == ((2, 1, 0), pytest.approx(1))


def homing_arrow(duel):
    """An arrow that has flown east for a tick."""
    arena, boss, ana = duel("skeleton_tracking_arrow", at=(18, 0, 0), followDistance=100)
    cast = engage(arena, boss, ana).run_to(1)
    return arena, ana, cast, arena.entities("ARROW")[0]


def test_a_homing_arrow_turns_towards_its_mark_every_ten_ticks(duel):
    _, ana, cast, arrow = homing_arrow(duel)
    cast.run_to(10)
    ana.move_to((offset(arrow.location)[0], 0, 15))
    assert arrow.vz == 0
    cast.run_to(11)
    assert (arrow.vz, arrow.gravity) == (pytest.approx(0.1 * 0.99, abs=1e-4), False)


@pytest.mark.parametrize("loss", ["death", "distance", "leaving"])
def test_a_homing_arrow_falls_once_it_has_lost_its_mark(duel, loss):
    arena, ana, cast, arrow = homing_arrow(duel)
    arena.join("ben", at=(-10, 0, 0))
    if loss == "death":
        arena.game.combat.hurt(ana.player, 1000)
    elif loss == "distance":
        ana.move_to((12, 0, 31))
    else:
        arena.send(Left(ana.id))
    cast.run_to(11)
    assert arrow.gravity


def test_bullet_hell_shoots_21_volleys_from_ten_blocks_up_and_ends_there(duel):
    arena, boss, ana = duel("bullet_hell", practice=True, followDistance=100)
    add_bystanders(arena)
    cast = provoke(arena, boss, ana)
    for tick in range(10, 210, 10):
        cast.run_to(tick)
        ana.move_to((2, 0, 0))
    assert offset(boss.location) == (0, 10, 0)
    assert cast.run_to(215).spawn_ticks("ARROW") == list(range(1, 202, 10))
    assert [s.velocity.length for _, s in cast.spawned("ARROW")] == pytest.approx([0.5] * 21)
    assert 8 < offset(boss.location)[1] < 10
    assert arena.damage_to(ana)[0].cause is Cause.PROJECTILE


@pytest.mark.parametrize("power", ["bullet_hell", "fireworks_barrage"])
def test_a_boss_is_not_lifted_into_a_block(duel, power):
    arena, boss, ana = duel(power)
    arena.game.blocks.place(arena.at((0, 10, 0)), "STONE")
    provoke(arena, boss, ana)
    assert offset(boss.location) == (0, 0, 0)


def test_arrow_fireworks_sends_a_rocket_for_each_damager_on_15_percent_of_hits(duel):
    arena, boss, ana = duel("arrow_fireworks", entityType="ZOMBIE", practice=True, ai=False)
    arena.join("ben").hit(boss, SCRATCH)
    arena.join("idle")
    ana.hit(boss, SCRATCH)
    rockets = []
    for _ in range(1000):
        before = len(arena.entities("SPECTRAL_ARROW"))
        ana.hit(boss, SCRATCH)
        rockets.append(len(arena.entities("SPECTRAL_ARROW")) - before)
        if before + rockets[-1] >= 20:
            arena.advance(30)
    assert set(rockets) == {0, 2}
    assert rockets.count(2) == pytest.approx(150, abs=30)
    xs, ys, zs = zip(*(offset(r.location) for _, r in shots(arena, "SPECTRAL_ARROW")), strict=True)
    assert (set(xs), set(ys), set(zs)) == (set(range(-4, 5)), {3}, set(range(-4, 5)))


def test_no_more_than_20_arrow_fireworks_climb_at_once(duel):
    arena, boss, ana = duel("arrow_fireworks", entityType="ZOMBIE", practice=True)
    for _ in range(2):
        for _ in range(300):
            ana.hit(boss, SCRATCH)
        assert len(arena.entities("SPECTRAL_ARROW")) == 20
        arena.advance(30)


def test_an_arrow_firework_climbs_for_30_ticks_and_bursts_into_30_arrows(duel):
    arena, boss, ana = duel("arrow_fireworks", entityType="ZOMBIE")
    for _ in range(100):
        if not arena.entities("SPECTRAL_ARROW"):
            ana.hit(boss, SCRATCH)
    cast = Cast(arena).run_to(30)
    assert cast.spawn_ticks("ARROW") == [30] * 30
    assert not arena.entities("SPECTRAL_ARROW")
    arrows = [arrow for _, arrow in cast.spawned("ARROW")]
    # 29 moves, from 0.5 and slowed by 1% each time.
    assert offset(arrows[0].location)[1] == pytest.approx(3 + 50 * (1 - 0.99**29))
    parts = [part for arrow in arrows for part in rounded(arrow.velocity)]
    assert -1 <= min(parts) < -0.8 < 0.8 < max(parts) <= 1


@pytest.mark.parametrize(
    ("power", "projectile", "first_tick", "speed"),
    [("arrow_rain", "ARROW", 21, 1), ("meteor_shower", "FIREBALL", 41, 0.5)],
)
def test_a_cloud_drops_one_shot_a_tick_until_tick_200(duel, power, projectile, first_tick, speed):
    arena, boss, ana = duel(power, practice=True, followDistance=100)
    cast = provoke(arena, boss, ana).run_to(210)
    assert cast.spawn_ticks(projectile) == list(range(first_tick, 201))
    shots = [shot for _, shot in cast.spawned(projectile)]
    xs, ys, zs = zip(*(offset(shot.location) for shot in shots), strict=True)
    assert (min(xs + zs), max(xs + zs), set(ys)) == (-15, 14, {10, 11})
    for shot in shots:
        assert shot.velocity.length == pytest.approx(speed)
        assert max(abs(shot.velocity.x), abs(shot.velocity.z)) <= -shot.velocity.y


def test_arrow_rain_follows_the_boss_and_then_puts_it_back(duel):
    arena, boss, ana = duel("arrow_rain", followDistance=100)
    cast = provoke(arena, boss, ana)
    arena.game.bodies.teleport(boss, arena.at((50, 0, 0)))
    cast.run_to(199)
    assert offset(boss.location) == (50, 0, 0)
    cast.run_to(200)
    assert offset(boss.location) == (0, 0, 0)
    assert min(offset(arrow.location)[0] for _, arrow in cast.spawned("ARROW")) >= 35


def test_arrow_rain_needs_a_boss_with_ai(duel):
    arena, boss, ana = duel("arrow_rain", ai=False)
    with pytest.raises(AssertionError, match="did not set the power off"):
        provoke(arena, boss, ana)


def test_fireworks_barrage_fires_11_volleys_from_the_air_and_comes_back(duel):
    arena, boss, ana = duel("fireworks_barrage", at=(6, 0, 0), practice=True)
    add_bystanders(arena)
    cast = provoke(arena, boss, ana).run_to(109)
    assert offset(boss.location) == (0, 10, 0)
    cast.run_to(120)
    assert offset(boss.location) == (0, 0, 0)
    assert Counter(cast.spawn_ticks("FIREWORK_ROCKET")) == dict.fromkeys(range(1, 102, 10), 3)
    aimed = cast.spawned("FIREWORK_ROCKET")[2][1]
    assert rounded(aimed.velocity) == rounded(Vec(6, 1.62 - 10, 0).unit() * 0.5)
    assert {hurt.cause for hurt in arena.damage_to(ana)} == {Cause.ENTITY_EXPLOSION}


def test_fireworks_barrage_does_not_lift_a_ghast(duel):
    arena, boss, ana = duel("fireworks_barrage", entityType="GHAST")
    provoke(arena, boss, ana)
    assert offset(boss.location) == (0, 0, 0)


@pytest.mark.parametrize(("height", "block"), [(1.62, "AIR"), (1.82, "STONE")])
def test_only_a_rocket_that_stops_right_on_its_mark_breaks_blocks(duel, height, block):
    arena, boss, ana = duel("fireworks_barrage", at=(0, 0, 0), practice=True)
    # The player's eyes are 10 or 10.2 below the lifted boss: just 20 moves, or not a whole number.
    arena.game.bodies.teleport(boss, arena.at((0, height, 0)))
    arena.game.blocks.place(arena.at((1, 1, 1)), "STONE")
    cast = provoke(arena, boss, ana).run_to(1)
    ana.move_to((10, 0, 0))
    cast.run_to(25)
    assert arena.game.blocks.material(arena.at((1, 1, 1))) == block


def test_frost_cone_sprays_ten_snowballs_a_tick_at_where_the_attacker_stood(duel):
    arena, boss, ana = duel("frost_cone", at=(0, 0, 5))
    cast = provoke(arena, boss, ana)
    ana.move_to((-5, 0, -5))
    cast.run_to(125)
    assert Counter(cast.spawn_ticks("SNOWBALL")) == dict.fromkeys(range(60, 121), 10)
    for _, ball in cast.spawned("SNOWBALL"):
        x, y, z = rounded(ball.velocity)
        assert (ball.velocity.length, abs(x) <= z, abs(y) <= z / 2) == (pytest.approx(1), 1, 1)
    assert not arena.damage_to(ana)
    cast.run_to(181)
    assert not arena.entities("SNOWBALL")


def test_each_snowball_that_lands_slows_more_until_the_stacks_clear(duel):
    arena, boss, ana = duel("frost_cone", at=(3, 0, 0), practice=True, followDistance=100)
    for _ in range(2):
        ana.move_to((3, 0, 0))
        cast = provoke(arena, boss, ana).run_to(125)
        hits = [d for d in cast.timeline(Damaged) if d[1].cause is Cause.PROJECTILE]
        assert len(hits) >= 3
        # The stacks are the amplifier, so the first is already level II.
        slowed = [(tick, "SLOWNESS", level, 140) for level, (tick, _) in enumerate(hits, 2)]
        assert cast.statuses(ana) == slowed
        assert ana.player.freeze_ticks > 0
        cast.run_to(300)


def test_frost_cone_adds_nothing_to_other_strikes(duel):
    arena, boss, ana = duel("frost_cone")
    cast = provoke(arena, boss, ana)
    arena.game.spawns.entity("SNOWBALL", arena.at((1, 1, 0)), velocity=Vec(x=1), owner=boss)
    cast.run_to(20)
    arena.game.combat.strike(boss, ana.player)
    assert (len(cast.hurts(ana)), cast.statuses(ana)) == (2, [])
