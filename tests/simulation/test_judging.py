"""`--against` and `--require`."""

import json
import random

import pytest

from mobwright import Outcome
from mobwright.arena.encounters.results import Result
from mobwright.simulation.comparison import Comparison
from mobwright.simulation.runs import Run
from tests.packs import pack
from tests.simulation.foes import DUMMY, gambler


def run_of(ticks, won=True):
    result = Result(outcome=Outcome.VICTORY if won else Outcome.DEFEAT, ticks=ticks)
    return Run(0, result, {}, {}, {}, b"", b"")


def changes(pairs):
    comparison = Comparison()
    for pair in pairs:
        comparison.add(*pair)
    return comparison.changes()


def test_an_identical_folder_is_no_change(findings, simulate, data):
    same = data(gambler())
    found = findings(gambler(), "--against", same, runs=6)
    assert {it["verdict"] for it in found["changes"].values()} == {"same"}
    assert found["against"]["measures"] == found["measures"]
    assert "every seed gave the same figures" in simulate(gambler(), "--against", same).stdout


def test_doubled_health_is_a_longer_fight(findings, simulate, data):
    options = "--against", data(gambler(stake=5, healthMultiplier=4))
    found = findings(gambler(stake=5, healthMultiplier=2), *options, runs=10)
    ours, theirs = (it["measures"]["time_to_kill"]["mean"] for it in (found, found["against"]))
    assert theirs > 1.4 * ours
    change = found["changes"]["time_to_kill"]
    assert (change["verdict"], change["mean"]) == ("lower", pytest.approx(ours - theirs))
    assert found["changes"]["win_rate"]["verdict"] == "same"
    doubled = simulate(pack(ai=False, healthMultiplier=2), "--against", data(DUMMY), runs=6)
    assert "longer time to kill" in doubled.stdout


def test_luck_alone_is_seldom_called_a_change():
    draw = random.Random(0)

    def lucky():
        return run_of(round(draw.gauss(600, 80)), draw.random() < 0.7)

    trials = [changes((lucky(), lucky()) for _ in range(20)) for _ in range(100)]
    assert sum(any(it.is_real for it in trial.values()) for trial in trials) <= 5


@pytest.mark.parametrize(("runs", "verdict"), [(1, "noise"), (4, "noise"), (15, "higher")])
def test_a_few_wins_against_defeats_prove_nothing(runs, verdict):
    found = changes([(run_of(100), run_of(100, won=False))] * runs)
    assert found["win_rate"].verdict == verdict
    assert (found["time_to_kill"].verdict, found["time_to_kill"].pairs) == ("unknown", 0)


def test_it_says_when_the_default_parties_differ(findings, data):
    higher = "--against", data(pack(ai=False, level=30))
    assert "the parties differ" in findings(DUMMY, *higher)["caveats"][0]
    assert findings(DUMMY, *higher, "--party", 30)["caveats"] == []


@pytest.mark.parametrize(
    ("condition", "status"),
    [
        ("win_rate>=0.8", 0),
        (" Win_Rate == 100% ", 0),
        ("win_rate<1", 1),
        ("win_rate_low>=0.8", 1),
        ("time_to_kill_p90<=30", 0),
        ("deaths>0", 1),
        ("script_faults==0", 0),
    ],
)
def test_a_requirement_sets_the_exit_status(simulate, condition, status):
    result = simulate(DUMMY, "--require", "timeout_rate<=0", "--require", condition, runs=2)
    assert result.exit_code == status
    assert ("is not met" in result.stderr) == bool(status)


def test_a_figure_that_no_run_gave_meets_nothing(simulate):
    result = simulate(DUMMY, "--ticks", 5, "--require", "time_to_kill<99", "--format", "json")
    assert result.exit_code == 1
    ruling = {"condition": "time_to_kill<99", "value": None, "met": False}
    assert json.loads(result.stdout)["requirements"] == [ruling]


def test_a_change_can_be_required(simulate, data):
    tougher, options = pack(ai=False, healthMultiplier=2), ("--against", data(DUMMY), "--require")
    assert simulate(tougher, *options, "fight_length_change>0").exit_code == 0
    assert simulate(tougher, *options, "fight_length_change<=0").exit_code == 1


@pytest.mark.parametrize(
    ("condition", "told"),
    [
        ("win_rate", "in quotes"),
        ("winrate>=0.8", "did you mean 'win_rate'?"),
        ("win_rate>=80", "0.8 or 80%"),
        ("deaths<5%", "leave out the %"),
        ("xp_change>0", "needs --against"),
    ],
)
def test_a_bad_requirement_is_wrong_usage(simulate, condition, told):
    result = simulate(DUMMY, "--require", condition)
    assert result.exit_code == 2
    assert told in result.stderr
