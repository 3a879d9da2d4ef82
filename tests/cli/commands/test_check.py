import json

from tests.conftest import SAMPLES
from tests.packs import lua_pack, pack, power


def test_the_bundled_content_is_clean(mobwright):
    result = mobwright("check", "--format", "json")
    assert (result.exit_code, json.loads(result.stdout)["diagnostics"]) == (0, [])


def test_each_problem_is_a_line_and_an_error_sets_the_status(mobwright):
    result = mobwright("check", "--data", SAMPLES / "untidy_pack")
    assert result.exit_code == 1
    assert "\ncustombosses/double_dot_wight.yml:6: error: " in "\n" + result.stdout
    assert "14 bosses, 3 items, 3 packages, 0 powers: 2 errors" in result.stdout


def test_notes_are_shown_only_when_asked_for(mobwright):
    arguments = "check", "--data", SAMPLES / "untidy_pack"
    assert ": note: " not in mobwright(*arguments).stdout
    assert ": note: " in mobwright(*arguments, "--notes").stdout


def test_warnings_alone_exit_with_0(mobwright, folder):
    result = mobwright("check", "--data", folder(pack(leashRadus=5)), "--format", "json")
    report = json.loads(result.stdout)
    (warning,) = report["diagnostics"]
    assert (result.exit_code, report["counts"]) == (
        0,
        {"bosses": 1, "items": 0, "packages": 0, "powers": 0},
    )
    assert list(warning) == ["severity", "code", "file", "line", "message"]
    assert "did you mean 'leashRadius'?" in warning["message"]


def test_each_lua_file_is_loaded(mobwright, folder):
    files = lua_pack(power(on_deth=""), {"powers/unused.lua": "\nwhile true do end"})
    result = mobwright("check", "--data", folder(files))
    assert result.exit_code == 1
    assert (
        "powers/probe.lua:2: error: 'on_deth' is not a hook; did you mean 'on_death'?"
        in result.stdout
    )
    assert "powers/unused.lua:2: error: past the limit of 1,000,000 instructions" in result.stdout


def test_the_settings_of_the_host_and_the_plugins_are_checked(mobwright, folder):
    files = {"skills.yml": "showXPBar: perhaps", "mobwright.yml": "plugins:\n  disable: [skils]"}
    told = mobwright("check", "--data", folder(pack(files))).stdout
    assert "skills.yml:1: error" in told
    assert "no plugin named 'skils' is installed; did you mean 'skills'?" in told


def test_what_cannot_be_played_or_is_not_read_is_listed(mobwright, folder):
    files = pack({"npcs/guide.yml": "name: Guide"}, patrol={"nodes": ["0,0,0", "5,0,0"]})
    told = mobwright("check", "--data", folder(files)).stdout
    assert "npcs:1: note: " in told
    assert "  patrol  custombosses/boss.yml:1\n" in told


def test_plugins_lists_versions_and_hooks(mobwright):
    *_, skills, _ = json.loads(mobwright("plugins", "--format", "json").stdout)["plugins"]
    assert (skills["name"], skills["enabled"], "after_kill" in skills["hooks"]) == (
        "skills",
        True,
        True,
    )
    listed = mobwright("plugins", "--disable", "skills").stdout
    assert f"\nskills (mobwright {skills['version']}): disabled\nwilds (" in listed
