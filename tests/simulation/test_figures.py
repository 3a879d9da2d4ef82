"""What `mobwright simulate` finds."""

import json
import shlex
import statistics
from collections import Counter

import pytest

from tests.packs import lua_pack, pack, power
from tests.simulation.foes import DUMMY, gambler

PARTY_FILE = "bots: [{name: Ana, level: 25, gear: {mainHand: {enchantments: {sharpness: 8}}}}]"


def result_of(mobwright, *arguments):
    played = mobwright("run", *arguments, "--format", "json")
    return json.loads(played.stdout.splitlines()[-1])


def test_the_figures_are_those_of_run_with_each_seed(mobwright, data):
    target = "boss", "--data", data(gambler()), "--skill", "novice"
    alone = {seed: result_of(mobwright, *target, "--seed", seed) for seed in range(40, 52)}
    together = "--runs", 12, "--seed", 40, "--workers", 1, "--format", "json"
    found = json.loads(mobwright("simulate", *target, *together).stdout)

    outcomes = Counter(it["outcome"] for it in alone.values())
    assert outcomes.keys() == {"victory", "defeat"}
    assert found["outcomes"] == {**outcomes, "timeout": 0}
    assert (found["runs"], found["total_ticks"]) == (12, sum(it["tick"] for it in alone.values()))
    bots = [it["players"][0] for it in alone.values()]
    kills = sorted(it["tick"] / 20 for it in alone.values() if it["outcome"] == "victory")
    expected = {
        "win_rate": len(kills) / 12,
        "time_to_kill": statistics.mean(kills),
        "fight_length": found["total_ticks"] / 20 / 12,
        "xp": statistics.mean(sum(bot["xp"].values()) for bot in bots),
        "drops": statistics.mean(len(bot["loot"]) for bot in bots),
        **{
            name: statistics.mean(bot[name] for bot in bots)
            for name in ("deaths", "damage_dealt", "damage_taken", "coins")
        },
    }
    assert {name: it["mean"] for name, it in found["measures"].items()} == pytest.approx(expected)
    spread = found["time_to_kill_spread"]
    assert (spread["min"], spread["max"]) == (kills[0], kills[-1])
    assert spread["median"] == statistics.median_low(kills)
    worst = found["worst_runs"]
    assert [it["ticks"] for it in worst] == [alone[it["seed"]]["tick"] for it in worst]
    assert sum(it["outcome"] == "defeat" for it in worst) == min(5, outcomes["defeat"])
    left = [it["enemy_health_percent"] for it in worst]
    assert left == sorted(left, reverse=True)
    assert left[0] == round(100 - 100 * alone[worst[0]["seed"]]["players"][0]["damage_dealt"] / 70)


@pytest.mark.parametrize(
    "target",
    [
        ("kiln_warden", "--party", "paladin:12,ranger:12", "--difficulty", "mythic"),
        ("old_kiln", "--party", "12,12"),
        ("class_trial_paladin",),
    ],
    ids=["boss", "package", "trial"],
)
def test_one_run_of_any_target_equals_run(mobwright, target):
    arguments = *target, "--seed", 3, "--ticks", 400
    alone = result_of(mobwright, *arguments)
    found = json.loads(mobwright("simulate", *arguments, "--runs", 1, "--format", "json").stdout)
    assert (found["total_ticks"], found["outcomes"][alone["outcome"]]) == (alone["tick"], 1)
    for ours, theirs in zip(found["players"], alone["players"], strict=True):
        for field in ("name", "damage_dealt", "damage_taken", "deaths", "xp", "class_xp", "coins"):
            assert ours[field] == theirs[field]
        assert sum(ours["damage_by_source"].values()) == pytest.approx(theirs["damage_dealt"])
    assert sum(it["damage_dealt"] for it in alone["players"]) > 0
    taken = sum(it["damage_taken"] for it in alone["players"])
    assert sum(found["damage_taken_by_source"].values()) == pytest.approx(taken)


def test_the_command_that_it_suggests_plays_the_worst_run(mobwright, simulate):
    options = "--party", "24", "--level", 26, "--practice", "--ticks", 900, "--disable", "gathering"
    printed = simulate(gambler(), *options, "--seed", 7, runs=3).stdout
    worst = printed.split("Enemy health\n")[1].split()
    command = shlex.split(printed.split("Watch one: ")[1].splitlines()[0])
    assert {*map(str, options)} < {*command}
    assert command[-2:] == worst[:2]
    assert f"{result_of(mobwright, *command[2:])['tick'] / 20:.1f}" == worst[3]


def test_a_party_file_gives_the_gear(findings, tmp_path):
    (tmp_path / "party.yml").write_text(PARTY_FILE)
    (ana,) = findings(DUMMY, "--party-file", tmp_path / "party.yml")["players"]
    # A third of 70, with 2.5% more for each level of Sharpness, three times.
    assert (ana["name"], ana["damage_by_source"]) == ("Ana", {"melee": pytest.approx(84)})


@pytest.mark.parametrize(
    ("body", "source"),
    [
        ("player:deal_custom_damage(5)", "probe.lua"),
        ("context.scheduler:run_later(3, function() player:deal_damage(5) end)", "probe.lua"),
        ("player:set_fire_ticks(100)", "probe.lua burning"),
        (
            "context.boss:summon_projectile('ARROW', context.boss:get_eye_location(),"
            " player:get_eye_location(), 1)",
            "probe.lua projectile",
        ),
    ],
)
def test_damage_is_put_down_to_the_power_however_it_came(findings, body, source):
    probe = power(on_boss_damaged_by_player=f"local player = context.player {body}")
    found = findings(lua_pack(probe, healthMultiplier=2))
    assert list(found["damage_taken_by_source"]) == [source]


def test_a_death_is_put_down_to_the_last_blow(findings):
    finisher = power(
        on_player_damaged_by_boss="local player = context.player "
        "context.scheduler:run_later(2, function() player:deal_custom_damage(500) end)"
    )
    found = findings(lua_pack(finisher, ai=True), "--idle", runs=2)
    # A matched strike takes a fifth of the bot's 68 health.
    taken = {"probe.lua": 500, "boss melee": 68 / 5}
    assert found["damage_taken_by_source"] == pytest.approx(taken)
    assert found["deaths_by_cause"] == {"probe.lua": 1}
    assert found["measures"]["time_to_kill"] == {"mean": None, "low": None, "high": None}


def test_an_ability_has_its_own_line(findings):
    (ranger,) = findings(pack(ai=False, healthMultiplier=4), "--party", "ranger:25")["players"]
    assert {"projectile", "Volley"} <= ranger["damage_by_source"].keys()


def test_loot_is_counted_by_its_file(findings):
    files = {"customitems/cup.yml": "{material: BOWL, name: Cup, lore: [Old]}"}
    boss = pack(files, ai=False, uniqueLootList=["cup.yml"])
    assert findings(boss, runs=2)["loot"] == {"cup": 1}


def test_a_fault_is_told_once_with_its_runs_and_first_seed(findings):
    broken = lua_pack(power(on_spawn="error('draw ' .. math.random())"))
    (fault,) = findings(broken, "--seed", 5, runs=3)["script_faults"]
    assert (fault["place"], fault["first_seed"], fault["runs"]) == ("powers/probe.lua:2", 5, 3)


def test_it_says_that_level_sync_changes_nothing(mobwright, simulate):
    synced = mobwright("simulate", "kiln_warden", "--runs", 1, "--ticks", 5)
    assert "levelSync changes no damage" in synced.stdout
    assert "levelSync" not in simulate(DUMMY).stdout


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (("--difficulty", "mithic"), "did you mean 'mythic'?"),
        (("--party", "palladin:25"), "did you mean 'paladin'?"),
        (("--against", "nowhere"), "--against takes a folder"),
        (("--scheduler", "tcp://127.0.0.1:0"), "leave one out"),
        (("--report", "report.pdf"), "end 'report.pdf' in .html"),
        (("--report", "nowhere/report.html"), "there is no folder 'nowhere'"),
    ],
)
def test_wrong_usage_is_refused_before_any_run(simulate, arguments, told):
    result = simulate(DUMMY, *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert told in result.stderr
