"""`init`, `settings`, `stubs` and `test`."""

import json
import re
import signal
import subprocess
import sys
import threading

import pytest
from lupa import lua52

from mobwright import Content
from mobwright.scripting.lua import api
from tests.packs import lua_pack, power


@pytest.fixture
def starter(mobwright, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert mobwright("init", ".").exit_code == 0
    return tmp_path


def edit(file, old, new):
    file.write_text(file.read_text().replace(old, new))


def test_a_new_folder_passes_its_tests_checks_clean_and_plays(mobwright, starter):
    assert mobwright("test").stdout.endswith("3 passed, 0 failed\n")
    report = json.loads(mobwright("check", "--data", ".", "--format", "json").stdout)
    assert (report["diagnostics"], report["unsupported"]) == ([], {})
    assert "Victory" in mobwright("run", "ember_knight", "--data", ".", "--party", "10,10").stdout


@pytest.mark.parametrize("change", [1, -1])
@pytest.mark.parametrize("name", ["RADIUS", "DAMAGE", "WARNING_TICKS", "COOLDOWN_TICKS"])
def test_changing_any_number_of_the_starter_power_fails_a_test(mobwright, starter, name, change):
    file = starter / "powers/ember_nova.lua"
    number = int(re.search(rf"{name} = (\d+)", file.read_text())[1])
    edit(file, f"{name} = {number}", f"{name} = {number + change}")
    result = mobwright("test")
    assert result.exit_code == 1
    assert re.search(r"\n +powers/ember_nova_test\.lua:\d+: ", result.stdout)


def test_init_overwrites_nothing(mobwright, starter):
    (starter / "skills.yml").write_text("mine")
    assert "wrote" not in mobwright("init", ".").stdout
    assert (starter / "skills.yml").read_text() == "mine"


def test_init_where_it_cannot_write_says_so(mobwright, starter):
    result = mobwright("init", "skills.yml")
    assert (result.exit_code, "cannot write" in result.stderr) == (2, True)


def test_every_printed_settings_file_reads_back_as_the_defaults(mobwright, folder):
    names = mobwright("settings").stdout.split()
    texts = {
        name: mobwright("settings", name.upper().removesuffix(".YML")).stdout for name in names
    }
    assert (
        "# Each Armor level above 1 gives a heart.\narmorSkillHealthBonusEnabled: true"
        in texts["skills.yml"]
    )
    data = folder(texts | lua_pack(power()))
    assert (
        json.loads(mobwright("check", "--data", data, "--format", "json").stdout)["diagnostics"]
        == []
    )
    assert (
        mobwright("run", "kiln_warden", "--data", data).stdout
        == mobwright("run", "kiln_warden").stdout
    )


def test_an_unknown_settings_file_gets_the_nearest_name(mobwright):
    result = mobwright("settings", "skils.yml")
    assert (result.exit_code, "did you mean 'skills.yml'?" in result.stderr) == (2, True)


def test_the_stubs_are_lua_and_name_every_member_with_known_types(mobwright):
    text = mobwright("stubs").stdout
    lua52.LuaRuntime().compile(text)
    for kind in api.public_kinds():
        for name, member in kind.own_members.items():
            assert (
                f"function {kind.name}:{name}(" if member.is_method else f"@field {name} "
            ) in text
    assert "---@param amplifier? integer Default: 0.\nfunction Living:apply_potion_effect(" in text
    used = " ".join(re.findall(r"^---@(?:(?:param|field) \S+|return) (\S+)", text, re.MULTILINE))
    assert set(re.findall(r'(?<!")\b[A-Z][a-z]\w*', used)) <= set(re.findall(r"@class (\w+)", text))


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("assert(false, 'no')", "a_test.lua:2: no"),
        ("arena:assert_equal('1', 1, 'count')", "a_test.lua:2: count: expected 1, got '1'"),
        ("arena:assert_near(1.5, 1)", "a_test.lua:2: expected 1 within 0.01, got 1.5"),
        ("arena:spawn('bos')", "a_test.lua:2: no boss 'bos'; did you mean 'boss.yml'?"),
        ("arena:advnace(1)", "did you mean 'advance'?"),
        (
            "arena:spawn('boss') arena:advance(1)",
            "a_test.lua:2: powers/probe.lua:2: in on_game_tick: oops",
        ),
        (
            "arena:join('a', { at = { x = 9 } }):attack(arena:spawn('training_golem'))",
            "out of a's reach",
        ),
        ("while true do end", "a_test.lua:2: past the limit"),
        ("end", "a_test.lua:2: "),
    ],
)
def test_a_failure_is_told_with_its_file_and_line(mobwright, folder, body, told):
    tests = f"return {{ fine = function() end,\n  it = function(arena) {body} end }}"
    data = folder(lua_pack(power(on_game_tick="error('oops')"), {"powers/a_test.lua": tests}))
    result = mobwright("test", data)
    assert (result.exit_code, told in result.stdout) == (1, True), result.stdout


def test_a_test_sees_effects_rewards_entities_and_the_world(mobwright, folder):
    strike = "context.player:apply_potion_effect('SLOW', 9, 1) context.player:set_fire_ticks(9)"
    hooks = power(on_player_damaged_by_boss=strike, on_spawn="print('here')")
    tests = """\ufeffreturn { it = function(arena)
      local boss, ana = arena:spawn("boss"), arena:join("ana", { level = 25 })
      arena:assert_near(boss:strike(ana), 13.6)
      arena:assert_equal(ana:get_effect_level("SLOWNESS"), 2)
      assert(ana:is_burning() and not boss:is_burning())
      ana:move_to({ x = 1 })
      ana:attack(boss)
      arena:assert_equal(boss:get_damage_taken(), 23.33)
      arena:assert_equal(#arena:get_entities("ZOMBIE"), 1)
      arena:assert_equal(arena:get_tick() .. arena:get_log()[1], "2here")
      ana:hit(boss, 50)
      arena:assert_equal(ana:get_xp_gained("swords") .. ana:get_loot()[1], "625BONE")
      assert(arena.world:is_on_floor_at_location(ana))
    end }"""
    data = folder(lua_pack(hooks, {"tests/a_test.lua": tests}, uniqueLootList=["material=BONE"]))
    assert json.loads(mobwright("test", data, "--format", "json").stdout) == {
        "passed": 1,
        "failed": 0,
        "tests": [{"file": str(data / "tests/a_test.lua"), "name": "it", "failure": None}],
    }


def test_no_tests_is_wrong_usage(mobwright, tmp_path):
    assert mobwright("test", tmp_path).exit_code == 2


def test_a_test_file_is_no_power(starter):
    assert Content.load(starter).counts["powers"] == 1


def test_pytest_collects_the_same_files(pytester, mobwright):
    mobwright("init", pytester.path)
    edit(pytester.path / "powers/ember_nova.lua", "DAMAGE = 6", "DAMAGE = 7")
    result = pytester.runpytest()
    result.assert_outcomes(passed=2, failed=1)
    result.stdout.fnmatch_lines(["*ember_nova_test.lua:*: expected 6, got 7"])


def test_watch_runs_again_when_a_power_changes(starter):
    command = [sys.executable, "-u", "-m", "mobwright", "test", "--watch", "--format", "json"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as watcher:
        watchdog = threading.Timer(60, watcher.kill)
        watchdog.start()
        before = json.loads(watcher.stdout.readline())
        edit(starter / "powers/ember_nova.lua", "DAMAGE = 6", "DAMAGE = 7")
        after = json.loads(watcher.stdout.readline())
        watcher.send_signal(signal.SIGINT)
        complaints = watcher.stderr.read()
        watchdog.cancel()
    assert (before["failed"], after["failed"], "Traceback" in complaints) == (0, 1, False)
    assert watcher.returncode != -signal.SIGKILL
