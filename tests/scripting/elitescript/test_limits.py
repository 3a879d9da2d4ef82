"""What is past a limit is refused by name, and reported once."""

import pytest

from mobwright import BlockSet, Content, Cosmetic, EliteSpawned, Host, Particles, ScriptFault
from mobwright.arena.encounters.encounter import Encounter, Plan
from tests.scripting.elitescript.scripts import (
    HIT,
    SPAWN,
    act,
    call,
    problems,
    say,
    script,
    scripted,
    sphere,
    spot,
    target,
)

LOOP = """\
ai: false
eliteScript:
  Start:
    Events: [EliteMobDamagedByPlayerEvent]
    Actions:
    - {action: RUN_SCRIPT, scripts: [Ping]}
  Ping:
    Actions:
    - {action: RUN_SCRIPT, scripts: [Pong, Pong]}
  Pong:
    Actions:
    - {action: RUN_SCRIPT, scripts: [Ping, Ping]}
"""


def only_reason(arena):
    (fault,) = arena.effects(ScriptFault)
    return fault.reason


def test_a_script_that_runs_itself_is_reported_once_with_its_chain(make_arena):
    arena = make_arena({"custombosses/loop.yml": LOOP}, allow_script_faults=True)
    ana, boss = arena.join("ana"), arena.spawn("loop")
    for _ in range(3):
        ana.hit(boss, 0.01)
    (fault,) = arena.effects(ScriptFault)
    assert (fault.file, fault.line) == ("custombosses/loop.yml", 12)
    assert "32 calls deep" in fault.reason
    assert "Start > Ping > Pong > Ping" in fault.reason


def test_calls_stop_at_depth_32_and_what_follows_the_loop_still_runs(cast):
    also = {
        "Setup": script(call("Loop", "Fine")),
        "Loop": script(say("loop"), call("Loop"), call("Loop")),
        "Fine": script(say("fine")),
    }
    _, _, ana = cast(call("Setup"), also=also, faults=True)
    assert ana.messages == ["loop"] * 31 + ["fine"]


def test_a_loop_with_a_wait_has_no_depth(cast):
    arena, _, ana = cast(say("a"), call("Main", wait=1))
    arena.advance(99)
    assert len(ana.messages) == 100


def test_a_loop_that_doubles_on_each_tick_is_stopped_for_good(cast):
    arena, boss, ana = cast(act("TAG", tags=["ran"]), *[call("Main", wait=1)] * 2, faults=True)
    arena.advance(20)
    arena.game.statuses.set_tag(boss, "ran", False)
    ana.hit(boss, 1)
    arena.advance(5)
    assert "Main > Main" in only_reason(arena)
    assert not boss.tags


def test_a_tree_of_calls_ends_at_the_limit_of_actions(cast):
    tree = {f"S{n}": script(call(f"S{n + 1}", f"S{n + 1}")) for n in range(30)}
    arena, *_ = cast(call("S0"), also={**tree, "S30": script()}, faults=True)
    assert "20,000 actions" in only_reason(arena)


def test_waiting_actions_end_at_the_limit_of_timers(cast):
    hoard = {"Hoard": script(*[act("HEAL", wait=9999)] * 100)}
    arena, *_ = cast(call(*["Hoard"] * 100, repeatEvery=1), also=hoard, faults=True)
    arena.advance(3)
    assert "16,384 timers" in only_reason(arena)


def test_a_boss_that_summons_itself_through_calls_ends(stage):
    summon = act("SUMMON_REINFORCEMENT", sValue="boss.yml")
    arena, *_ = stage({"A": script(call("B"), on=SPAWN), "B": script(summon, summon)}, faults=True)
    assert "32 nested events" in only_reason(arena)


def test_summons_end_at_their_limit(cast):
    swarm = act("SUMMON_REINFORCEMENT", "ZONE_FULL", sValue="minion.yml")
    arena, *_ = cast(swarm, zone=sphere(5), faults=True)
    assert "256 living summons" in only_reason(arena)
    assert len(arena.effects(EliteSpawned)) == 1 + 256


@pytest.mark.parametrize(
    "fill", [act("PLACE_BLOCK", "ZONE_FULL"), act("SPAWN_PARTICLE", "ZONE_FULL", particles=[{}])]
)
def test_filling_a_huge_zone_is_refused_once_and_the_script_goes_on(cast, fill):
    arena, _, ana = cast({**fill, "repeatEvery": 1}, say("a"), zone=sphere(10_000), faults=True)
    arena.advance(50)
    assert "2,000,000 cells for one zone" in only_reason(arena)
    assert (arena.effects(BlockSet), arena.effects(Particles), ana.messages) == ([], [], ["a"])


def test_check_names_a_zone_that_is_too_large_to_fill():
    huge = script(act("PLACE_BLOCK", "ZONE_FULL"), Zone=sphere(10_000))
    assert [(p.severity, p.code) for p in problems(scripted({"S": huge}))] == [("error", "limit")]


def test_testing_an_entity_in_a_huge_zone_is_free(cast):
    arena, _, ana = cast(act("DAMAGE", "ZONE_FULL"), zone=sphere(10_000), at=(9_000, 0, 0))
    assert len(arena.damage_to(ana)) == 1


def test_the_cells_of_one_tick_are_limited(cast):
    sparse = act("PLACE_BLOCK", target("ZONE_FULL", coverage=0))
    arena, *_ = cast(*[sparse] * 5, zone={"shape": "CUBOID", "x": 100, "y": 100}, faults=True)
    assert "4,000,000 zone cells" in only_reason(arena)


def test_too_many_blocks_are_refused_before_any_is_placed(cast):
    arena, *_ = cast(act("PLACE_BLOCK", "ZONE_FULL"), zone=sphere(30), faults=True)
    assert "20,000 blocks" in only_reason(arena)
    assert not arena.effects(BlockSet)


def test_the_points_that_are_kept_of_one_zone_are_limited(cast):
    half = act("STRIKE_LIGHTNING", target("ZONE_FULL", coverage=0.5))
    arena, *_ = cast(half, zone=sphere(60), faults=True)
    assert "250,000 points" in only_reason(arena)


def test_too_many_particles_are_dropped_without_a_fault(cast):
    arena, *_ = cast(act("SPAWN_PARTICLE", "ZONE_FULL", particles=[{}]), zone=sphere(55))
    assert not arena.effects(Particles)


def test_a_place_outside_the_world_is_reported_once(cast):
    away = act("TELEPORT", FinalTarget=spot(offset="1e30,0,0"), repeatEvery=1)
    arena, boss, _ = cast(away, faults=True)
    arena.advance(10)
    assert "within 30,000,000 blocks" in only_reason(arena)
    assert boss.x == 0.5


def test_a_fight_is_the_same_with_cosmetics_and_without():
    sparks = {"particles": [{"amount": "1~9"}], "repeatEvery": "1~3", "times": 20}
    nova = script(
        *[act("SPAWN_PARTICLE", "ZONE_FULL", **sparks, scripts=["Sting"])] * 3,
        act("PLAY_SOUND", target("SELF", offset="0~3,0,0"), sValue="a", pitch="0~1"),
        act("PLACE_BLOCK", target("ZONE_FULL", coverage=0.001), duration="5~9", debug=True),
        on=HIT,
        Zone=sphere("3~6"),
    )
    sting = script(act("DAMAGE", "DIRECT_TARGET", multiplier="0~1"))
    content = Content.from_texts(scripted({"Nova": nova, "Sting": sting}))

    def play(cosmetics):
        plan = Plan(boss=content.boss("boss"), practice=True, ticks=150)
        effects = list(Encounter(Host(content, 3, cosmetics=cosmetics), content, plan).play())
        assert any(isinstance(effect, Particles) for _, effect in effects) == cosmetics
        return [(tick, effect) for tick, effect in effects if not isinstance(effect, Cosmetic)]

    assert play(True) == play(False)
