"""`mobwright run class_trial_<form>`."""

import json

import pytest

from tests.packs import boss, power


@pytest.fixture
def result(mobwright):
    def run(*arguments):
        ran = mobwright("run", *arguments, "--format", "json")
        assert ran.exit_code == 0, ran.stderr
        return json.loads(ran.stdout.splitlines()[-1])

    return run


def test_a_bot_that_just_qualifies_wins_without_dungeons_and_an_idle_one_loses(result):
    won = result("class_trial_guardian", "--disable", "dungeons")
    assert (won["outcome"], won["players"][0]["name"]) == ("victory", "paladin-1")
    assert result("class_trial_guardian", "--idle")["outcome"] == "defeat"


def test_practice_lasts_for_all_its_ticks(result):
    played = result("class_trial_adventurer", "--practice", "--ticks", "300")
    assert (played["outcome"], played["tick"]) == ("timeout", 300)


def test_without_the_plugin_an_instructor_is_an_ordinary_boss(result):
    played = result("class_trial_paladin", "--disable", "advanced_combat", "--ticks", "20")
    assert played["players"][0]["name"] == "bot-1"
    assert "its trial was played as an ordinary fight" in played["notes"][0]


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        (["--party", "30,30"], "a trial is for one player"),
        (["--party", "29"], "needs level 30 or more"),
        (["--party", "ranger:30"], "is fought as paladin"),
        (["--level", "40"], "one level and one difficulty"),
    ],
)
def test_what_a_trial_cannot_take_is_wrong_usage(mobwright, options, problem):
    ran = mobwright("run", "class_trial_guardian", *options)
    assert (ran.exit_code, problem in ran.stderr) == (2, True)


def tutor(folder, level, source):
    keys = {"level": level, "powers": ["lesson.lua"], "classTrial": {"class": "cleric"}}
    return folder({"custombosses/tutor.yml": boss(**keys), "powers/lesson.lua": source})


def test_an_unfit_instructor_is_an_error_in_the_content(mobwright, folder):
    ran = mobwright("run", "tutor", "--data", tutor(folder, 12, power(on_spawn="")))
    assert (ran.exit_code, "must have 'level: 10'" in ran.stderr) == (1, True)


def test_a_power_that_stops_aborts_the_trial_and_is_reported(result, folder):
    played = result("tutor", "--data", tutor(folder, 10, power(on_spawn="error('broken')")))
    assert (played["outcome"], played["script_faults"][0]["hook"]) == ("timeout", "on_spawn")
