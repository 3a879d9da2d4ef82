"""The powers that mark the ground and then strike it."""

import pytest

from mobwright import Cause
from tests.lua_powers.casting import offset, provoke


def bolts(cast):
    return [(tick, offset(bolt.location)) for tick, bolt in cast.spawned("LIGHTNING_BOLT")]


def test_attack_lightning_strikes_where_each_player_stood_three_seconds_before(duel):
    arena, boss, ana = duel("attack_lightning", at=(5, 0, 0))
    ben = arena.join("ben", at=(0, 0, 20))
    arena.join("far", at=(-20.5, 0, 0))
    cast = provoke(arena, boss, ana)
    ana.move_to((10, 0, 0))
    assert bolts(cast.run_to(70)) == [(60, (5, 0, 0)), (60, (0, 0, 20))]
    assert (cast.hurts(ana), arena.damage_to(ben)[0].cause) == ([], Cause.LIGHTNING)


def test_lightning_bolts_walk_a_block_towards_each_player_every_five_ticks(duel):
    arena, boss, ana = duel("lightning_bolts", at=(3.9, 0, 0))
    arena.join("ben", at=(0, 0, -0.5))
    assert bolts(provoke(arena, boss, ana).run_to(100)) == [
        (45, (1, 0, 0)),
        (45, (0, 0, -1)),
        (50, (2, 0, 0)),
        (55, (3, 0, 0)),
    ]
    assert boss.health == pytest.approx(boss.max_health, abs=0.1)


def test_thunderstorm_strikes_50_random_spots_and_each_player_five_times(duel):
    arena, boss, ana = duel("thunderstorm", at=(5.5, 0, 0), practice=True)
    struck = bolts(provoke(arena, boss, ana).run_to(200))
    assert [tick for tick, spot in struck if spot == (5.5, 0, 0)] == [80, 100, 120, 140, 160]
    strays = {tick: spot for tick, spot in struck if spot != (5.5, 0, 0)}
    assert list(strays) == list(range(62, 161, 2))
    offsets = [part for x, _, z in strays.values() for part in (x, z)]
    assert -20 <= min(offsets) < -15 < 15 < max(offsets) < 20


@pytest.mark.parametrize(("tick", "landed"), [(99, 0), (100, 50)])
def test_thunderstorm_shields_its_boss_from_lightning_while_it_is_rooted(duel, tick, landed):
    arena, boss, ana = duel("thunderstorm", at=(15, 0, 0), practice=True)
    provoke(arena, boss, ana).run_to(tick)
    boss.immune_until_tick = 0
    assert arena.game.combat.hurt(boss, 50, Cause.LIGHTNING) == landed
