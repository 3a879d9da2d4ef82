"""Events, timing, cooldowns and calls."""

from collections import Counter

import pytest

from mobwright import Message
from tests.packs import boss as boss_file
from tests.packs import power
from tests.scripting.elitescript.scripts import (
    DEATH,
    HIT,
    SPAWN,
    act,
    call,
    say,
    script,
    sphere,
)


def ticks_of_messages(arena, ticks):
    start = arena.tick
    arena.advance(ticks)
    return [tick - start for tick, _ in arena.timeline(Message)]


def struck_by_minion(arena, boss, ana):
    arena.game.combat.strike(arena.spawn("minion"), boss)


def left_alone(arena, boss, ana):
    ana.hit(boss, 1)
    ana.move_to((300, 0, 0))
    arena.advance(420)


@pytest.mark.parametrize(
    ("event", "cause", "whom"),
    [
        (SPAWN, lambda arena, boss, ana: None, "Unknown"),
        ("EliteMobDamagedEvent", lambda arena, boss, ana: ana.hit(boss, 1), "Unknown"),
        (HIT, lambda arena, boss, ana: ana.hit(boss, 1), "ana"),
        ("EliteMobDamagedByEliteMobEvent", struck_by_minion, "Unknown"),
        ("PlayerDamagedByEliteMobEvent", lambda a, b, p: a.game.combat.strike(b, p.player), "ana"),
        ("EliteMobEnterCombatEvent", lambda arena, boss, ana: ana.hit(boss, 1), "ana"),
        ("EliteMobExitCombatEvent", left_alone, "Unknown"),
        ("EliteMobHealEvent", lambda arena, boss, ana: arena.game.combat.heal(boss, 1), "Unknown"),
        ("EliteMobTargetPlayerEvent", lambda arena, boss, ana: ana.hit(boss, 1), "ana"),
        (DEATH, lambda arena, boss, ana: ana.hit(boss), "Unknown"),
    ],
)
def test_each_event_has_its_direct_target(stage, event, cause, whom):
    arena, boss, ana = stage({"S": script(say("$playerName"), on=event)})
    cause(arena, boss, ana)
    assert ana.messages == [whom]


def test_a_phase_switch_ends_the_old_scripts_and_starts_the_new(stage):
    second = boss_file(ai=False, eliteScript={"S": script(say("new"), on="ElitePhaseSwitchEvent")})
    arena, boss, ana = stage(
        {"S": script(say("old", wait=5), on=SPAWN)},
        files={"custombosses/second.yml": second},
        phases=["second.yml:0.5"],
    )
    ana.hit(boss, share=0.6)
    arena.advance(10)
    assert ana.messages == ["new"]


def test_the_bosss_own_scripts_run_before_those_of_its_powers(stage):
    listed = boss_file(eliteScript={"S": script(say("power"), on=SPAWN)})
    _, _, ana = stage(
        {"S": script(say("own"), on=SPAWN)}, files={"powers/x.yml": listed}, powers=["x.yml"]
    )
    assert ana.messages == ["own", "power"]


def test_waits_do_not_add_up(cast):
    arena, *_ = cast(say("a", wait=10), say("b", wait=4), say("c"))
    assert ticks_of_messages(arena, 20) == [0, 4, 10]


def test_a_repetition_starts_on_the_tick_after_its_wait(cast):
    arena, *_ = cast(say("a", wait=10, repeatEvery=5, times=3))
    assert ticks_of_messages(arena, 40) == [11, 16, 21]


def test_a_whole_range_is_drawn_at_each_use_with_both_ends(cast):
    arena, *_ = cast(*[say("a", wait="2~4")] * 40)
    assert set(ticks_of_messages(arena, 10)) == {2, 3, 4}


def test_a_decimal_range_reaches_one_past_its_end(stage):
    _, boss, ana = stage({"S": script(act("MODIFY_DAMAGE", multiplier="1~2"), on=HIT)})
    landed = [ana.hit(boss, 1) for _ in range(60)]
    assert 1 <= min(landed) < 2 < max(landed) < 3


def test_a_death_ends_what_was_pending(cast):
    arena, boss, ana = cast(say("a", wait=5), say("b", repeatEvery=1))
    ana.hit(boss)
    arena.advance(10)
    assert ana.messages == []


def test_what_a_death_starts_finishes_only_if_it_is_finite(stage):
    finite = say("late", wait=300), say("twice", repeatEvery=5, times=2)
    endless = say("never", repeatEvery=1), say("never", repeatEvery=1, times=0)
    arena, boss, ana = stage({"S": script(*finite, *endless, on=DEATH)})
    ana.hit(boss)
    arena.advance(300)
    assert ana.messages == ["twice", "twice", "late"]


@pytest.mark.parametrize("cooldowns", [{"local": 20}, {"global": 20}, {"local": 20, "global": 5}])
@pytest.mark.parametrize(("wait", "runs"), [(19, 1), (20, 2)])
def test_either_cooldown_gates_a_script(stage, cooldowns, wait, runs):
    arena, boss, ana = stage({"S": script(say("a"), on=HIT, Cooldowns=cooldowns)})
    ana.hit(boss, 1)
    arena.advance(wait)
    ana.hit(boss, 1)
    assert len(ana.messages) == runs


def test_the_global_cooldown_holds_back_only_scripts_that_have_a_cooldown(stage):
    _, boss, ana = stage(
        {
            "First": script(say("first"), call("Called"), on=HIT, Cooldowns={"global": 40}),
            "Held": script(say("held"), on=HIT, Cooldowns={"local": 1}),
            "Free": script(say("free"), call("Called"), on=HIT),
            "Called": script(say("called"), Cooldowns={"local": 99, "global": 5}),
        }
    )
    ana.hit(boss, 1)
    assert ana.messages == ["first", "called", "free", "called"]


def test_lua_sees_the_global_cooldown(stage):
    probe = power(on_spawn="context.log:info(tostring(context.cooldowns:global_ready()))")
    arena, *_ = stage(
        {"S": script(say("a"), on=SPAWN, Cooldowns={"global": 40})},
        files={"powers/probe.lua": probe},
        powers=["probe.lua"],
    )
    assert arena.log[0].endswith("false")


def test_each_boss_has_its_own_cooldowns(stage):
    arena, boss, ana = stage({"S": script(say("a"), on=HIT, Cooldowns={"local": 99})})
    for each in (boss, arena.spawn("boss"), boss):
        ana.hit(each, 1)
    assert len(ana.messages) == 2


def test_scripts_are_called_after_each_run_however_many_targets_there_are(cast):
    again = act("HEAL", "NEARBY_PLAYERS", scripts=["B"], repeatEvery=1, times=2)
    arena, _, ana, _ = cast(again, also={"B": script(say("$playerName"))}, others=[(3, 0, 0)])
    arena.advance(5)
    assert ana.messages == ["ana", "ana"]


def test_only_run_one_script_picks_evenly(cast):
    pick = call("A", "B", onlyRunOneScript=True, repeatEvery=1, times=200)
    arena, _, ana = cast(pick, also={name: script(say(name)) for name in "AB"})
    arena.advance(200)
    counts = Counter(ana.messages)
    assert counts.total() == 200
    assert 75 < counts["A"] < 125


def test_a_crossing_goes_to_every_listener_with_enters_before_leaves(stage):
    probe = power(
        on_zone_enter="context.log:info('in ' .. context.player.name)",
        on_zone_leave="context.log:info('out ' .. context.event.entity.name)",
    )
    arena, _, ana, other = stage(
        {
            "Ring": script(say("in $playerName"), on="ZoneEnterEvent", Zone=sphere(4)),
            "Elsewhere": script(say("out $playerName"), on="ZoneLeaveEvent"),
        },
        others=[(9, 0, 0)],
        files={"powers/probe.lua": probe},
        powers=["probe.lua"],
    )
    arena.advance(3)
    ana.move_to((9, 0, 0))
    other.move_to((1, 0, 0))
    arena.advance(3)
    assert ana.messages == ["in ana", "in p0", "out ana"]
    assert [line.rpartition(": ")[2] for line in arena.log] == ana.messages
