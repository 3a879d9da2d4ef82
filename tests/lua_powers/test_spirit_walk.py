"""The `spirit_walk` power, and the routine behind it."""

import itertools
import math

import pytest

from mobwright import Cause, GroundLaid, Harmed, Left, Teleported
from tests.lua_powers.casting import minions


def strike(fighter, boss, times):
    for _ in range(times):
        fighter.hit(boss, 1)


def is_ghost(boss):
    return boss.invulnerable and not boss.ai


def test_every_ninth_hit_starts_a_walk(duel):
    arena, boss, ana = duel("spirit_walk")
    for _ in range(2):
        strike(ana, boss, 8)
        arena.advance(3)
        assert not is_ghost(boss)
        strike(ana, boss, 1)
        arena.advance()
        assert is_ghost(boss)
        assert ana.hit(boss, 1) == 0
        arena.advance(30)


@pytest.mark.parametrize("seed", range(3))
def test_it_glides_half_a_block_a_tick_to_footing_one_hop_away(duel, seed):
    arena, boss, ana = duel("spirit_walk", seed=seed)
    start = boss.location
    strike(ana, boss, 9)
    arena.advance(30)
    *path, goal = [move.location for move in arena.effects(Teleported)]
    for before, after in itertools.pairwise([start, *path]):
        assert before.distance_to(after) == pytest.approx(0.5)
    assert 1.5 < path[-1].distance_to(goal) <= 2
    assert math.hypot(goal.x - 0.5 - start.x, goal.z - 0.5 - start.z) <= 7
    assert math.floor(goal.y) == start.y + 1
    assert boss.ai
    assert not boss.invulnerable


@pytest.mark.parametrize(
    "cause", ["FIRE", "FIRE_TICK", "POISON", "WITHER", "THORNS", "ENTITY_SWEEP_ATTACK"]
)
def test_lingering_and_glancing_damage_is_not_counted(duel, cause):
    arena, boss, ana = duel("spirit_walk")
    strike(ana, boss, 8)
    arena.send(Harmed(boss.id, 1, Cause(cause)))
    arena.advance()
    assert len(arena.damage_to(boss)) == 9
    assert not is_ghost(boss)


@pytest.mark.parametrize("cause", [Cause.DROWNING, Cause.SUFFOCATION])
def test_a_boss_that_cannot_breathe_walks_at_once(duel, cause):
    arena, boss, _ = duel("spirit_walk")
    arena.send(Harmed(boss.id, 1, cause))
    arena.advance()
    assert is_ghost(boss)


def test_with_no_footing_anywhere_it_stays(duel):
    arena, boss, ana = duel("spirit_walk")
    arena.send(GroundLaid(boss.world, None))
    strike(ana, boss, 9)
    arena.advance(10)
    assert arena.effects(Teleported) == []


def test_a_walk_keeps_it_in_combat_for_twenty_seconds(duel):
    arena, boss, ana = duel("spirit_walk")
    strike(ana, boss, 9)
    arena.send(Left(ana.id))
    arena.advance(399)
    assert boss.in_combat
    arena.advance(21)
    assert not boss.in_combat


def test_a_ninth_hit_that_ends_the_phase_starts_no_walk(duel):
    arena, boss, ana = duel("spirit_walk", files=minions("husk"), phases=["husk.yml:0.5"])
    strike(ana, boss, 8)
    ana.hit(boss, share=0.6)
    arena.advance(2)
    assert boss.phase == 2
    assert not is_ghost(boss)
