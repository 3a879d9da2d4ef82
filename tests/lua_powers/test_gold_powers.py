"""The two gold powers, and the nuggets behind them."""

import pytest

from mobwright import Damaged, Item, Particles, ShieldUsed, Slot
from tests.lua_powers.casting import brace, hits_until, rooted_ticks
from tests.packs import lua_pack, power


def blows(arena, fighter, since):
    hits = arena.timeline(Damaged)
    return [(tick - since, hit.amount) for tick, hit in hits if hit.entity == fighter.id]


@pytest.fixture
def toss(make_arena):
    """A boss throws one nugget east, from 1 above its feet, at a player who is 5.1 away."""

    def start(speed, *, gravity="false", then="", ticks=120, prepare=None):
        body = f"""
          local world, from = context.world, context.boss:get_location():add(0, 1, 0)
          local nugget = world:spawn_fake_gold_nugget_at_location(from, {{{speed}}}, {gravity})
          world:run_fake_gold_nugget_damage({{nugget, nugget, context.boss, 7}})
          {then}
          context.scheduler:run_after({ticks}, function()
            print(nugget:is_removed(), string.format("%.2f", nugget:get_location().x - from.x))
          end)"""
        arena = make_arena(lua_pack(power(on_spawn=body)))
        ana = arena.join("ana", level=25, at=(5.1, 0, 0))
        if prepare:
            prepare(arena, ana)
        since = arena.tick
        arena.spawn("boss")
        arena.advance(ticks)
        return blows(arena, ana, since), arena.log[-1].split()

    return start


def raise_shield(arena, fighter):
    fighter.equip(Item("SHIELD"), Slot.OFF_HAND)
    arena.send(ShieldUsed(fighter.id))


def test_a_nugget_deals_one_from_half_a_block_away_and_vanishes(toss):
    # Her box begins at 4.8, which the ninth step of 0.5 brings within reach.
    assert toss(0.5) == ([(9, 1)], ["true", "4.50"])


def test_a_raised_shield_stops_a_nugget(toss):
    assert toss(0.5, prepare=raise_shield) == ([], ["true", "4.50"])


@pytest.mark.parametrize("how", [{"gravity": "true"}, {"then": "nugget:set_gravity(true)"}])
def test_a_nugget_with_gravity_vanishes_on_the_ground(toss, how):
    # It has fallen 0.84 after six ticks, and 1.12 after seven.
    assert toss(0.5, **how) == ([], ["true", "3.50"])


@pytest.mark.parametrize(("ticks", "end"), [(99, ["false", "-9.90"]), (150, ["true", "-10.00"])])
def test_a_nugget_flies_for_five_seconds(toss, ticks, end):
    assert toss(-0.1, ticks=ticks) == ([], end)


def test_a_removed_nugget_hurts_nobody(toss):
    assert toss(0.5, then="nugget:remove()") == ([], ["true", "0.00"])


def test_gold_explosion_roots_the_boss_and_then_sprays_200_nuggets(duel):
    arena, boss, ana = duel("gold_explosion", at=(3, 0, 0))
    hits_until(ana, boss, lambda: not boss.ai)
    start = arena.tick
    assert rooted_ticks(arena, boss, 100) == list(range(1, 30))
    spray = next(puff for puff in arena.effects(Particles) if puff.particle == "DUST")
    assert len(spray.locations) == 200
    for nugget in spray.locations:
        step = nugget - boss.location.shifted(y=0.5)
        assert max(abs(step.x), abs(step.z)) <= 0.5
        assert -0.04 <= step.y <= 0.667 - 0.04
    stings = blows(arena, ana, start)
    assert {amount for _, amount in stings} == {1}
    # A nugget needs five ticks to cover the 2.2 blocks, and is down again within 35.
    assert all(35 <= tick <= 65 for tick, _ in stings)


def test_gold_shotgun_fires_200_nuggets_after_three_seconds(duel):
    arena, boss, ana = duel("gold_shotgun", at=(1, 0, 0))
    arena.game.statuses.apply_potion(ana.player, "ABSORPTION", None, 99)
    start = arena.tick
    ana.hit(boss, 1)
    assert rooted_ticks(arena, boss, 70) == list(range(1, 60))
    assert blows(arena, ana, start) == [(61, 1)] * 200


def test_gold_shotgun_aims_where_the_attacker_stood(duel):
    arena, boss, ana = duel("gold_shotgun", at=(4, 0, 0))
    ana.hit(boss, 1)
    ana.move_to((4, 0, 3))
    ben = arena.join("ben", level=25, at=(4, 0, 0))
    brace(arena)
    arena.advance(80)
    assert arena.damage_to(ana) == []
    assert ben.player.dead


def test_gold_shotgun_does_not_fire_from_a_dead_boss(duel):
    arena, boss, ana = duel("gold_shotgun")
    ana.hit(boss, 1)
    arena.advance(59)
    ana.hit(boss)
    arena.advance(20)
    assert arena.damage_to(ana) == []
