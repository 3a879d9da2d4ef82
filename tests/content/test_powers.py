from mobwright.content import Content
from mobwright.model.definitions.powers import LuaPower, NativePower, ScriptPower

SCRIPT = "powerType: UNIQUE\neliteScript:\n  Stomp: {}\n"


def power_listed_as(name, files):
    content = Content.from_texts({"custombosses/golem.yml": f"powers: [{name}]", **files})
    return content.powers[content.bosses["golem.yml"].powers[0].power], content


def test_all_seventy_built_in_powers_are_known():
    powers = Content.bundled().powers
    assert len(powers) >= 70
    assert {"taze.lua", "zombie_parents.lua", "ender_dragon_tornado.lua"} <= powers.keys()
    assert powers["bonus_coins.yml"] == NativePower("bonus_coins.yml")


def test_the_bundled_content_is_clean_and_is_not_counted():
    content = Content.bundled()
    assert (content.diagnostics, set(content.counts.values())) == ((), {0})


def test_a_built_in_power_wins_over_its_old_file_in_silence():
    power, content = power_listed_as("taze.yml", {"powers/taze.yml": SCRIPT})
    assert (power.id, content.diagnostics, content.counts["powers"]) == ("taze.lua", (), 0)


def test_an_operators_lua_file_replaces_the_built_in_one_in_silence():
    power, content = power_listed_as("taze.yaml", {"powers/my/taze.lua": "\ufeff-- a\r\nreturn {}"})
    assert power == LuaPower("taze.lua", "powers/my/taze.lua", "-- a\nreturn {}", bundled=False)
    assert content.diagnostics == ()


def test_a_script_file_is_a_power_unless_a_lua_file_has_its_name():
    files = {"powers/stomp.yml": SCRIPT}
    assert isinstance(power_listed_as("stomp.yml", files)[0], ScriptPower)
    assert isinstance(power_listed_as("stomp.yml", {**files, "powers/stomp.lua": ""})[0], LuaPower)


def test_a_lua_test_is_not_a_power():
    assert Content.from_texts({"powers/stomp_test.lua": ""}).counts["powers"] == 0
