"""The powers that bring in others: embers, the returned, a giant, friends and parents."""

import pytest

from mobwright import Pushed, Vec
from mobwright.game.powers import GLOBAL_COOLDOWN
from tests.lua_powers.casting import hits_until, minions, rooted_ticks, shots, summoned

FILES = minions(
    "ember", "the_returned", "zombie_friends_friend", "zombie_parents_mom", "zombie_parents_dad"
)


def cooldowns(arena, boss, power):
    return [arena.game.clock.cooldown(boss, k) for k in (f"__lua:{power}.lua", GLOBAL_COOLDOWN)]


@pytest.mark.parametrize(
    ("power", "chance", "own_ticks", "global_ticks"),
    [
        ("gold_explosion", 0.25, 0, 400),
        ("gold_shotgun", 1, 400, 140),
        ("summon_embers", 0.25, 400, 300),
        ("summon_the_returned", 0.25, 0, 400),
        ("zombie_bloat", 0.2, 0, 200),
    ],
)
def test_a_hit_starts_it_by_chance_and_sets_its_cooldowns(
    duel, power, chance, own_ticks, global_ticks
):
    arena, _, ana = duel(power)
    bosses = [arena.spawn("boss") for _ in range(400)]
    for boss in bosses:
        ana.hit(boss, 1)
    left = [cooldowns(arena, boss, power) for boss in bosses]
    started = [ticks for ticks in left if any(ticks)]
    assert len(started) / 400 == pytest.approx(chance, abs=0.055)
    assert started == [[own_ticks, global_ticks]] * len(started)


@pytest.mark.parametrize(
    "power", ["gold_explosion", "gold_shotgun", "summon_embers", "summon_the_returned"]
)
@pytest.mark.parametrize("ai", [False, True])
def test_it_waits_for_the_ai_and_for_the_global_cooldown(duel, power, ai):
    arena, boss, ana = duel(power, ai=ai)
    arena.game.clock.set_cooldown(boss, GLOBAL_COOLDOWN, int(ai))
    for _ in range(50):
        ana.hit(boss, 1)
    assert cooldowns(arena, boss, power) == [0, int(ai)]


@pytest.mark.parametrize("minion", ["embers", "the_returned"])
def test_ten_of_its_level_come_after_three_seconds_rooted(duel, minion):
    arena, boss, ana = duel(f"summon_{minion}", files=FILES)
    hits_until(ana, boss, lambda: not boss.ai)
    start = arena.tick
    assert rooted_ticks(arena, boss, 60) == list(range(1, 60))
    came = [(tick, spawn.boss, spawn.level) for tick, spawn in summoned(arena, boss, start)]
    assert came == [(60, f"{minion.removesuffix('s')}.yml", 25)] * 10

    arena.advance()
    others = [elite for elite in arena.entities("VILLAGER") if elite is not boss]
    thrown, standing = (others, [boss]) if minion == "embers" else ([boss], others)
    # Two ticks of a throw at 0.5 upward: 0.5 + (0.5 - 0.08) * 0.98.
    assert [elite.y for elite in thrown] == pytest.approx([64.9116] * len(thrown))
    assert {elite.y for elite in standing} == {64}


def test_embers_that_nobody_kills_stop_at_a_hundred(duel):
    arena, boss, ana = duel("summon_embers", files={"custombosses/ember.yml": "ai: false"})
    for _ in range(11):
        boss.cooldowns.clear()
        hits_until(ana, boss, lambda: not boss.ai)
        arena.advance(60)
    assert len(summoned(arena, boss)) == 100


def test_zombie_bloat_swells_and_throws_aside_those_within_four(duel):
    arena, boss, ana = duel("zombie_bloat", at=(3, 0, 4))
    arena.join("ben", at=(4.1, 0, 0))
    hits_until(ana, boss, lambda: boss.cooldowns)
    start = arena.tick
    assert rooted_ticks(arena, boss, 50) == list(range(21, 51))
    ((tick, push),) = arena.timeline(Pushed)
    assert (tick - start, push.player) == (41, ana.id)
    assert (push.velocity - Vec(1.2, 1, 1.6)).length < 1e-9
    assert [tick for tick, _ in shots(arena, "GIANT", start)] == [41]
    assert [giant.ai for giant in arena.entities("GIANT")] == [False]
    assert arena.damage_to(ana) == []

    arena.advance()
    assert boss.ai
    assert arena.entities("GIANT") == []


def test_zombie_friends_come_once_in_a_life(duel):
    arena, boss, ana = duel("zombie_friends", files=FILES)
    for _ in range(1000):
        ana.hit(boss, 1)
    came = [(spawn.boss, spawn.level) for _, spawn in summoned(arena, boss)]
    assert came == [("zombie_friends_friend.yml", 25)] * 2


def test_zombie_friends_answer_one_hit_in_a_hundred(duel):
    arena, _, ana = duel("zombie_friends", files=FILES)
    for _ in range(60):
        boss = arena.spawn("boss")
        for _ in range(40):
            ana.hit(boss, 1)
    # 1 - 0.99 ** 40 is a third.
    calls = (len(arena.entities("VILLAGER")) - 61) / 2
    assert calls == pytest.approx(20, abs=9)


def test_zombie_parents_answer_one_hit_in_a_hundred_again_and_again(duel):
    arena, boss, ana = duel("zombie_parents", files=FILES)
    for _ in range(1000):
        ana.hit(boss, 1)
    came = [(spawn.boss, spawn.level) for _, spawn in summoned(arena, boss)]
    visits = len(came) // 2
    assert visits == pytest.approx(10, abs=7)
    assert came == [("zombie_parents_mom.yml", 25), ("zombie_parents_dad.yml", 25)] * visits
