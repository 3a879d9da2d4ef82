"""What `check` says about scripts, and what untidy ones do."""

import pytest

from mobwright import Content, Message, StatusApplied
from mobwright.check import check
from mobwright.scripting.elitescript.parsing import parse
from tests.conftest import SAMPLES
from tests.packs import boss, power
from tests.scripting.elitescript.scripts import (
    HIT,
    act,
    call,
    problems,
    say,
    script,
    scripted,
    target,
)

ORACLE = "custombosses/numbered_oracle.yml"


@pytest.mark.parametrize(
    ("written", "code", "advice"),
    [
        (script(act("DAMGE")), "unknown-name", "did you mean 'DAMAGE'?"),
        (script(say("a"), on="EliteMobDeadEvent"), "unknown-name", "'EliteMobDeathEvent'?"),
        (script(say("a", wiat=5)), "unknown-key", "did you mean 'wait'?"),
        (script(act("HEAL", "NEARBY_PLAYER")), "unknown-name", "'NEARBY_PLAYERS'?"),
        (script(act("HEAL", target("SELF", rnage=5))), "unknown-key", "'range'?"),
        (script(act("PLACE_BLOCK", material="OBSIDAN")), "unknown-name", "'OBSIDIAN'?"),
        (script(act("PLACE_BLOCK", material="STICK")), "unknown-name", "not a block"),
        (script(act("POTION_EFFECT", potionEffectType="POSION")), "unknown-name", "'POISON'?"),
        (script(act("SUMMON_ENTITY", sValue="ZOMBI")), "unknown-name", "'ZOMBIE'?"),
        (script(act("SPAWN_PARTICLE", particles=[{"particle": "FLAM"}])), "unknown-name", "FLAME"),
        (script(call("Mian")), "unknown-reference", "did you mean 'Main'?"),
        (script(act("SUMMON_REINFORCEMENT", sValue="minoin.yml")), "unknown-reference", "minion"),
        (script(say("a"), Zone={"shape": "SPEHRE"}), "unknown-name", "'SPHERE'?"),
        (script(say("a", wait="1..2")), "bad-value", "not a number; the default applies"),
        (script(say("a", wait="1,500")), "bad-value", "not a number"),
        (script(say("a", wait=1e12)), "limit", "2,147,483,647"),
        (script(act("PUSH", vValue="1,2")), "bad-value", "x,y,z"),
        (script(act("SET_TIME", target("LOCATION", location="w,1,2"))), "bad-value", "world,x,y,z"),
        (script(act("SET_TIME", "LOCATION")), "missing-key", "'location' is missing"),
        (script(act("SET_MOB_AI")), "missing-key", "'bValue' is missing"),
        (script({"sValue": "a"}), "missing-key", "has no 'action'"),
        (script(act("HEAL", "ZONE_FULL")), "missing-key", "has no 'Zone'"),
        (script(say("a"), Zone={"shape": "CONE"}), "missing-key", "'Target2' is missing"),
        ({"Events": [HIT]}, "missing-key", "'Actions' is missing"),
        ("text", "bad-value", "is not a section"),
        (script(act("HEAL", "LANDING_LOCATION")), "bad-value", "needs entities"),
        (script(act("MODIFY_DAMAGE", wait=1)), "bad-value", "too late"),
        (script(act("HEAL", range=3)), "unknown-key", "belongs inside 'Target'"),
        (script(act("heal")), "read-differently", "write HEAL"),
        (script(act("HEAL", amount="2,5")), "read-differently", "write 2.5"),
        (script(say("a", wait=2.5)), "read-differently", "counts as 2"),
        (script(act("TAG", tags="a")), "read-differently", "not a list"),
        (script(call("main ")), "read-differently", "write 'Main'"),
        (script(act("SUMMON_REINFORCEMENT", sValue="Minion")), "read-differently", "'minion.yml'"),
        ({"actions": [say("a")]}, "read-differently", "reads only 'Actions'"),
    ],
)
def test_each_mistake_gets_one_warning_that_says_what_to_write(written, code, advice):
    (problem,) = problems(scripted({"Main": written}))
    assert (problem.severity, problem.code) == ("warning", code)
    assert advice in problem.message


def test_what_working_packs_write_gets_no_diagnostic():
    tests = {"HasTags": ["a"], "DoesNotHaveTags": [], "isAlive": "true", "runIfConditionTypeIs": 1}
    ray = {"Shape": "ROTATING_RAY", "Yawrotation": 90, "Target2": target("SELF", track=False)}
    sparks = [{"particle": "FIREWORKS_SPARK", "moveToTarget": True, "amount": "3"}]
    actions = [
        act("POTION_EFFECT", potionEffectType="harm", amplifier=0, duration=20.0, Conditions=tests),
        act("SPAWN_PARTICLE", "ZONE_FULL", particles=sparks, repeatevery=5, offset="0,1,0"),
        {"action": "DAMAGE", "Target": "SELF", "duration": None, "scripts": []},
        act("PLAY_SOUND", sValue="my_pack:roar"),
    ]
    assert problems(scripted({"Main": script(*actions, Zone=ray)})) == []


def test_an_untidy_script_does_what_was_plainly_meant(stage):
    untidy = {"events": "elitemobdamagedbyplayerevent", "ACTIONS": call("other ", WAIT="2")}
    lower = script(act(" message", "world_players", svalue="meant"))
    arena, golem, ana = stage({"Main": untidy, "Other": lower})
    ana.hit(golem, 1)
    arena.advance(2)
    assert ana.messages == ["meant"]


def test_a_misspelt_target_or_material_does_nothing(cast):
    arena, golem, _ = cast(act("DAMAGE", "NEARBY_PLAYER"), act("PLACE_BLOCK", material="GLAS"))
    assert (golem.health, arena.game.blocks.material(golem.location)) == (6999, "AIR")


def test_an_unknown_action_is_listed_as_unsupported_and_scripts_are_not():
    content = Content.from_texts(scripted({"Main": script(say("a"), act("DANCE"))}))
    listed = [what for what in check(content).unsupported if what.startswith("eliteScript")]
    assert listed == ["eliteScript.DANCE"]


@pytest.mark.parametrize(("shadow", "count"), [({}, 1), ({"powers/nova.lua": power()}, 0)])
def test_a_power_file_is_checked_unless_lua_shadows_it(shadow, count):
    nova = "eliteScript: {S: {Actions: [{action: NOPE}]}}"
    assert len(problems({"custombosses/a.yml": boss(), "powers/nova.yml": nova, **shadow})) == count


def test_a_file_is_parsed_once():
    scripts = Content.from_texts(scripted({"Main": script(say("a"))})).boss("boss").elite_script
    assert parse(scripts) is parse(scripts)


@pytest.fixture(scope="module")
def untidy_pack():
    return Content.load(SAMPLES / "untidy_pack")


def test_the_oracle_is_warned_of_its_cooldown_its_duplicate_and_its_conditions(untidy_pack):
    found = [each for each in check(untidy_pack).diagnostics if each.file == ORACLE]
    assert [(each.severity, each.code) for each in found] == [
        ("warning", "unknown-key"),
        ("warning", "duplicate-key"),
        ("warning", "read-differently"),
    ]
    assert (found[0].line, found[2].line) == (15, 38)
    assert found[0].message.endswith("did you mean 'Cooldowns'?")
    assert "reads only 'Conditions'" in found[2].message


@pytest.mark.parametrize("marked", [True, False])
def test_each_hit_on_the_oracle_runs_one_of_its_two_numbered_scripts(
    make_arena, untidy_pack, marked
):
    arena = make_arena(untidy_pack, practice=True)
    ana, oracle = arena.join("ana", at=(18, 0, 18)), arena.spawn("numbered_oracle")
    arena.game.statuses.set_tag(oracle, "marked", marked)
    outcomes = set()
    for _ in range(8):
        start = arena.tick
        ana.move_to(oracle.location.shifted(5))
        arena.game.statuses.clear(ana.player, "SLOWNESS")
        ana.hit(oracle, 0.01)
        arena.advance(25)
        said = [(t - start, m.text) for t, m in arena.timeline(Message) if t > start]
        slowed = [
            (t - start, s.status)
            for t, s in arena.timeline(StatusApplied)
            if t > start and s.status == "SLOWNESS"
        ]
        outcomes.add((*said, *slowed))
    second = ((1, "SLOWNESS"), (11, "SLOWNESS")) if marked else ()
    assert outcomes == {((20, "one"),), second}


@pytest.mark.parametrize(("name", "offered"), [("ghoul_p2.yml", False), ("gohul_p1.yml", True)])
def test_a_missing_summon_is_offered_a_spelling_and_never_a_sibling(name, offered):
    summon = act("SUMMON_REINFORCEMENT", "SELF", sValue=name)
    files = scripted({"Call": script(summon)}) | {"custombosses/ghoul_p1.yml": "level: 1"}
    (problem,) = check(Content.from_texts(files)).diagnostics
    assert ("did you mean 'ghoul_p1.yml'" in problem.message) is offered
