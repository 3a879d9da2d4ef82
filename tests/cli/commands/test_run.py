import os
import subprocess
import sys

import pytest

from tests.conftest import SAMPLES
from tests.packs import lua_pack, pack, power


def test_the_last_record_is_the_result(records):
    *lines, result = records("training_golem.yml", "--level", 25, "--skill", "novice")
    assert all({"tick", "type"} <= line.keys() for line in lines)
    (player,) = result["players"]
    assert (result["type"], result["outcome"], result["tick"]) == (
        "result",
        "victory",
        lines[-1]["tick"],
    )
    assert (player["damage_dealt"], player["damage_taken"]) == (pytest.approx(4 * 23.33), 0)
    assert (player["xp"], player["loot"]) == ({"SWORDS": 625, "ARMOR": 208}, [])
    assert (result["script_faults"], result["unsupported"]) == ([], {})


def test_explain_shows_each_step_and_who_is_behind_it(mobwright):
    told = mobwright("run", "kiln_warden", "--party", "12,12,12", "--explain", "--ticks", 200)
    rows = [line.split() for line in told.stdout.splitlines()]
    # 2.1875 * 2^(12 / 5) * 6 / 6 / 3 = 3.84856, rounded, and then halved by the glaze.
    assert ["base", "=", "3.84856", "mobwright"] in rows
    glaze = "content_packages/old_kiln/powers/kiln_glaze.lua"
    assert ["multiply_damage_amount", "x", "0.5", "=", "1.925", glaze] in rows


def test_a_script_fault_is_in_the_result_and_the_run_goes_on(records, folder):
    data = folder(lua_pack(power(on_spawn="context.log:info('hi') error('oops')")))
    *lines, result = records("boss", "--data", data)
    assert {"tick": 1, "type": "log", "message": "hi", "level": "info"} in lines
    (fault,) = result["script_faults"]
    assert (
        fault.items()
        >= {"file": "powers/probe.lua", "line": 2, "hook": "on_spawn", "reason": "oops"}.items()
    )
    assert result["outcome"] == "victory"


def test_a_disabled_plugin_has_no_effect(records):
    assert records("training_golem", "--disable", "skills")[-1]["players"][0]["xp"] == {}


def test_a_disabled_boss_is_played_with_a_note(records, folder):
    result = records("BOSS", "--data", folder(pack(isEnabled=False)))[-1]
    assert ["isEnabled: false" in note for note in result["notes"]] == [True]


def test_names_from_content_stay_text(mobwright, folder):
    data = folder(pack(name="&c[red]Ow\x1b[2J :skull:", ai=False))
    assert "[red]Ow\\x1b[2J :skull: appears" in mobwright("run", "boss", "--data", data).stdout


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["kiln_wardn"], "did you mean 'kiln_warden'?"),
        (["xyzzy"], "--data names your"),
        (["kiln_warden", "--party", "10,,10"], "is not a level"),
        (["kiln_warden", "--party", "1" * 5000], "is not a level"),
        (["kiln_warden", "--party", "1," * 500 + "1"], "limit of 100 bots"),
        (["kiln_warden", "--party", "paladn:30"], "did you mean 'paladin'?"),
        (["kiln_warden", "--level", "0"], "--level"),
        (["kiln_warden", "--disable", "skils"], "did you mean 'skills'?"),
        (["kiln_warden", "--data", "no/such/folder"], "there is no data folder"),
        (["kiln_warden", "--partty", "3"], "--party"),
    ],
)
def test_wrong_usage_exits_with_2_and_a_suggestion(mobwright, arguments, told):
    result = mobwright("run", *arguments)
    assert (result.exit_code, result.stdout, told in result.stderr) == (2, "", True)


def test_a_target_that_is_not_yaml_exits_with_1_and_its_line(mobwright):
    result = mobwright("run", "translated_shade", "--data", SAMPLES / "untidy_pack")
    assert (result.exit_code, "translated_shade.yml:5: error" in result.stderr) == (1, True)


def test_every_usable_boss_of_the_untidy_pack_plays_and_no_byte_changes(records):
    data = SAMPLES / "untidy_pack"
    before = {file: file.read_bytes() for file in data.rglob("*") if file.is_file()}
    names = {file.stem for file in before if "custombosses" in file.parts} - {"translated_shade"}
    for name in sorted(names):
        assert records(name, "--data", data, "--ticks", 300)[-1]["script_faults"] == []
    assert {file: file.read_bytes() for file in data.rglob("*") if file.is_file()} == before


HASHES_SHOW = """
  local set = {}
  for _, name in ipairs({ "ash", "birch", "cedar", "elm", "fir", "oak" }) do set[name] = {} end
  for name, value in pairs(set) do print(name, value, math.random()) end
"""


@pytest.mark.parametrize("output", ["text", "json"])
def test_two_processes_with_different_hash_seeds_print_the_same_bytes(folder, output):
    powers = ["probe.lua", "shield_wall.yml", "skeleton_tracking_arrow.yml", "attack_freeze.yml"]
    powers.append("summon:onHit:0.3:kiln_cinder.yml")
    keys = {"ai": True, "healthMultiplier": 8, "uniqueLootList": ["kiln_rake.yml:0.5"] * 4}
    data = folder(lua_pack(power(on_enter_combat=HASHES_SHOW), powers=powers, **keys))

    def printed(hash_seed, seed):
        command = [sys.executable, "-m", "mobwright", "run", "boss", "--data", data, "--cosmetics"]
        command += ["--party", "25,25,25", "--seed", seed, "--format", output]
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.run(command, env=environment, capture_output=True, check=True).stdout

    assert printed("1", "7") == printed("2", "7") != printed("1", "8")


@pytest.mark.parametrize(
    ("options", "status", "told"),
    [
        (["--difficulty", "Mythic"], 0, "Sedge Buckler"),
        (["--difficulty", "easy"], 2, "this boss has normal, hard, mythic"),
        (["--difficulty", "hard", "--disable", "dungeons"], 2, "needs the dungeons plugin"),
    ],
)
def test_a_difficulty_is_one_of_the_bosss_package(mobwright, options, status, told):
    result = mobwright(
        "run", "fen_king_p1", "--data", SAMPLES / "untidy_pack", "--party", 30, *options
    )
    assert (result.exit_code, told in result.output) == (status, True)


@pytest.mark.parametrize("command", [("run", "boss"), ("plugins",)])
def test_a_broken_settings_file_is_told(mobwright, folder, command):
    result = mobwright(*command, "--data", folder(pack({"mobwright.yml": "plugins: ["})))
    assert result.exit_code == 0
    assert "mobwright.yml:1: error" in result.stderr


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("&c", "zombie"),
        ("Roi\xa0Noir\u3000王 a\u200db", "Roi\xa0Noir\u3000王 a\u200db"),
        ("a\u202eb", "a\\u202eb"),
    ],
)
def test_a_name_is_shown_as_written_unless_it_is_blank_or_steers(mobwright, folder, name, shown):
    assert f" {shown} appears" in mobwright("run", "boss", "--data", folder(pack(name=name))).stdout


@pytest.mark.parametrize(
    "keys",
    [
        {
            "powers": [
                {"summonType": "ON_COMBAT_ENTER", "filename": "boss.yml", "location": "3e7,0,0"}
            ]
        },
        {"onSpawnBlockStates": ["30000000,0,0/stone"]},
    ],
)
def test_an_offset_that_leaves_the_world_is_one_fault(records, folder, keys):
    result = records("boss", "--data", folder(pack(**keys)))[-1]
    (fault,) = result["script_faults"]
    assert (result["outcome"], "30,000,000" in fault["reason"]) == ("victory", True)
