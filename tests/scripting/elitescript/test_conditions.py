"""Conditions on scripts and on actions."""

import pytest

from mobwright import BlockSet
from tests.scripting.elitescript.scripts import (
    DEATH,
    HIT,
    SPAWN,
    act,
    call,
    say,
    script,
    spot,
    target,
)

PLAYERS = target("NEARBY_PLAYERS")
EACH = target("ACTION_TARGET")
# The boss has the tags a and b, and stands on stone. One player is near.
CASES = [
    ("isAlive", "runIfAliveIs", True, False, "SELF"),
    ("hasTags", "runIfHasTagIs", ["a", "b"], ["a", "c"], "SELF"),
    ("doesNotHaveTags", "runIfDoesNotHaveTagIs", ["a", "c"], ["a", "b"], "SELF"),
    ("locationIsAir", "runIfLocationIsAirIs", True, False, "SELF"),
    ("isOnFloor", "runIfIsOnFloorIs", True, False, "SELF"),
    ("isStandingOnMaterial", "runIfIsStandingOnMaterialIs", "STONE", "DIRT", "SELF"),
    ("targetCountLowerThan", "runIfTargetCountLowerThanIs", 2, 1, "NEARBY_PLAYERS"),
    ("targetCountGreaterThan", "runIfTargetCountGreaterThanIs", 0, 1, "NEARBY_PLAYERS"),
    ("randomChance", "runIfRandomChanceIs", 1, 0, "SELF"),
]


@pytest.fixture
def passing(stage):
    """The names of those of these conditions that let a script run."""

    def run(**conditions):
        tests = {name: script(say(name), on=HIT, Conditions=it) for name, it in conditions.items()}
        _, boss, ana = stage({"Tag": script(act("TAG", tags=["a", "b"]), on=SPAWN), **tests})
        ana.hit(boss, 1)
        return ana.messages

    return run


@pytest.mark.parametrize(("key", "modifier", "true", "false", "kind"), CASES)
def test_each_test_holds_or_fails_and_its_modifier_inverts_it(
    passing, key, modifier, true, false, kind
):
    to = {"Target": target(kind)}
    assert passing(
        true={key: true, **to},
        false={key: false, **to},
        true_inverted={key: true, modifier: False, **to},
        false_inverted={key: false, modifier: False, **to},
    ) == ["true", "false_inverted"]


def test_an_empty_target_passes_all_but_the_counts(passing):
    nobody = {"Target": target("NEARBY_MOBS")}
    assert passing(
        tags={"hasTags": ["x"], **nobody}, count={"targetCountGreaterThan": 0, **nobody}
    ) == ["tags"]


def test_location_tests_apply_to_written_places(passing):
    assert passing(
        buried={"locationIsAir": True, "Target": spot(0, -1)},
        aloft={"isOnFloor": True, "Target": spot(0, 1)},
        level={"isOnFloor": True, "Target": spot(5)},
    ) == ["level"]


def test_a_failed_condition_starts_no_cooldown(stage):
    gated = script(say("a"), on=HIT, Conditions={"hasTags": ["x"]}, Cooldowns={"local": 99})
    arena, boss, ana = stage({"S": gated})
    ana.hit(boss, 1)
    arena.game.statuses.set_tag(boss, "x")
    ana.hit(boss, 1)
    assert ana.messages == ["a"]


@pytest.mark.parametrize(("kind", "runs"), [("BLOCKING", 2), ("FILTERING", 5)])
def test_a_blocking_failure_ends_a_repetition_and_a_filter_only_skips(cast, kind, runs):
    tests = {"doesNotHaveTags": ["hush"], "conditionType": kind}
    arena, _, ana = cast(
        act("TAG", tags=["hush"], wait=3, duration=4), say("a", repeatEvery=1, Conditions=tests)
    )
    arena.advance(10)
    # Timers run in the order of their making, so the tag is there from tick 3 to tick 7.
    assert len(ana.messages) == runs


@pytest.mark.parametrize("kind", ["BLOCKING", "FILTERING"])
def test_action_target_drops_each_entity_that_fails(cast, kind):
    tests = {"hasTags": ["x"], "Target": EACH, "conditionType": kind}
    _, _, ana, other = cast(
        act("TAG", "DIRECT_TARGET", tags=["x"]), say("a", Conditions=tests), others=[(3, 0, 0)]
    )
    assert (ana.messages, other.messages) == (["a"], [])


def test_action_target_drops_each_place_that_fails_and_ignores_entity_tests(cast):
    tests = {"isOnFloor": True, "hasTags": ["x"], "Target": EACH}
    column = {"shape": "CUBOID", "x": 1, "y": 4, "Target": spot(5, -1)}
    arena, *_ = cast(act("PLACE_BLOCK", "ZONE_FULL", Conditions=tests), zone=column)
    assert [block.location.y for block in arena.effects(BlockSet)] == [64]


def test_one_failing_member_of_another_target_leaves_the_action_none(cast):
    _, _, ana, _ = cast(
        act("TAG", "DIRECT_TARGET", tags=["x"]),
        say("a", Conditions={"hasTags": ["x"], "Target": PLAYERS}),
        others=[(3, 0, 0)],
    )
    assert ana.messages == []


def test_a_filter_tests_no_chance_and_stops_no_call(cast):
    _, _, ana = cast(
        say("lucky", Conditions={"randomChance": 0}),
        say("unlucky", Conditions={"randomChance": 0, "conditionType": "BLOCKING"}),
        call("B", Conditions={"hasTags": ["x"]}),
        also={"B": script(say("called"))},
    )
    assert ana.messages == ["lucky", "called"]


def test_is_alive_on_the_boss_blocks_even_as_a_filter(stage):
    _, boss, ana = stage(
        {"A": script(call("B", Conditions={"isAlive": True}), on=DEATH), "B": script(say("b"))}
    )
    ana.hit(boss)
    assert ana.messages == []
