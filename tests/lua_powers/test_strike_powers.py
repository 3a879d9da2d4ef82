"""The powers that add something to the boss's own strikes."""

import pytest

from mobwright import BlockSet, Cause, Pushed, StatusApplied, Vec
from tests.lua_powers.casting import Cast, rounded


def statuses_of(arena, fighter):
    applied = arena.effects(StatusApplied)
    return [(s.status, s.level, s.ticks) for s in applied if s.entity == fighter.id]


def test_attack_fire_burns_for_three_seconds(duel):
    arena, boss, ana = duel("attack_fire")
    arena.game.combat.strike(boss, ana.player)
    arena.advance(100)
    assert statuses_of(arena, ana) == [("BURNING", 1, 60)]
    # The first of the three burns falls into the hit immunity of the strike.
    assert [hit.cause for hit in arena.damage_to(ana)[1:]] == [Cause.FIRE_TICK] * 2


@pytest.mark.parametrize(
    ("power", "status", "ticks"),
    [
        ("attack_blinding", "BLINDNESS", 60),
        ("attack_confusing", "NAUSEA", 200),
        ("attack_gravity", "LEVITATION", 100),
        ("attack_poison", "POISON", 60),
        ("attack_weakness", "WEAKNESS", 60),
        ("attack_wither", "WITHER", 60),
    ],
)
def test_a_strike_leaves_the_potion_effect_of_its_power(duel, power, status, ticks):
    arena, boss, ana = duel(power)
    arena.game.combat.strike(boss, ana.player)
    assert statuses_of(arena, ana) == [(status, 1, ticks)]


def test_attack_push_throws_the_player_away_once_in_ten_seconds(duel):
    arena, boss, ana = duel("attack_push")
    start = arena.tick
    for _ in range(11):
        ana.move_to((2, 0, 0))
        arena.game.combat.heal(ana.player, 100)
        arena.game.combat.strike(boss, ana.player)
        arena.advance(20)
    pushes = [(tick - start, push.velocity) for tick, push in arena.timeline(Pushed)]
    assert pushes == [(0, Vec(3, 0, 0)), (200, Vec(3, 0, 0))]


def test_attack_push_on_a_player_who_stands_on_the_boss_is_zero(duel):
    arena, boss, ana = duel("attack_push", at=(0, 0, 0))
    arena.game.combat.strike(boss, ana.player)
    assert [push.velocity for push in arena.effects(Pushed)] == [Vec(0, 0, 0)]


def test_attack_vacuum_pulls_the_player_in(duel):
    arena, boss, ana = duel("attack_vacuum", at=(0, 0, 4))
    arena.game.combat.strike(boss, ana.player)
    assert ana.player.velocity == Vec(0, 0, -1)


def test_attack_freeze_slows_and_ices_the_player_for_three_seconds(duel):
    arena, boss, ana = duel("attack_freeze")
    feet = ana.player.location
    arena.game.combat.strike(boss, ana.player)
    assert statuses_of(arena, ana) == [("SLOWNESS", 6, 60)]
    arena.advance(59)
    assert arena.game.blocks.material(feet) == "PACKED_ICE"
    arena.advance(1)
    assert arena.game.blocks.material(feet) == "AIR"
    # 3 gained and 2 thawed on each of 60 ticks.
    assert ana.player.freeze_ticks == 60


@pytest.mark.parametrize(("wait", "freezes"), [(299, 1), (300, 2)])
def test_attack_freeze_rests_for_fifteen_seconds(duel, wait, freezes):
    arena, boss, ana = duel("attack_freeze")
    arena.game.combat.strike(boss, ana.player)
    arena.advance(wait)
    arena.game.combat.strike(boss, ana.player)
    assert len(statuses_of(arena, ana)) == freezes


def test_attack_web_traps_the_player_and_speeds_the_boss_for_three_seconds(duel):
    arena, boss, ana = duel("attack_web")
    arena.game.combat.strike(boss, ana.player)
    cast = Cast(arena).run_to(70)
    blocks = [(tick, s.location.block, s.material) for tick, s in cast.timeline(BlockSet)]
    assert blocks == [(0, (2, 64, 0), "COBWEB"), (60, (2, 64, 0), "AIR")]
    assert cast.statuses(boss) == [(0, "SPEED", 3, 60)]


def test_attack_web_replaces_only_air(duel):
    arena, boss, ana = duel("attack_web")
    arena.game.blocks.place(ana.player.location, "WATER")
    arena.game.combat.strike(boss, ana.player)
    assert arena.game.blocks.material(ana.player.location) == "WATER"


def test_taze_shocks_three_times_away_from_where_the_boss_stood(duel):
    arena, boss, ana = duel("taze")
    arena.game.combat.strike(boss, ana.player)
    arena.game.bodies.teleport(boss, arena.at((15, 0, 0)))
    cast = Cast(arena).run_to(40)
    pushes = [(tick, rounded(push.velocity)) for tick, push in cast.timeline(Pushed)]
    assert pushes == [(0, (1, 0, 0)), (5, (1, 0, 0)), (10, (1, 0, 0))]
    assert cast.statuses(ana) == [(tick, "SLOWNESS", 6, 30) for tick in (0, 5, 10)]


def test_taze_makes_a_player_who_stands_on_the_boss_hop(duel):
    arena, boss, ana = duel("taze", at=(0, 0, 0))
    arena.game.combat.strike(boss, ana.player)
    assert ana.player.velocity == Vec(0, 0.5, 0)


def test_taze_leaves_the_dead_alone(duel):
    arena, boss, ana = duel("taze")
    arena.game.combat.strike(boss, ana.player)
    arena.game.combat.hurt(ana.player, 1000)
    arena.advance(20)
    assert len(arena.effects(Pushed)) == 1
