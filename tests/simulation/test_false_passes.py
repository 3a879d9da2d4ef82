"""`--require` is not met by a fight that a mistake has changed."""

import json

import pytest

from mobwright.hosting.discovery import Installed, installed_plugins
from tests.content.loading import write
from tests.packs import boss, lua_pack, pack, power

ANY = "win_rate>=0"
NOT_YAML = "name: a: b"
NOT_UTF8 = "# Пламя\n".encode("cp1251")
IMP, BROKEN_IMP = "custombosses/imp.yml", {"custombosses/imp.yml": NOT_YAML}
SUMMON = {"summonType": "ON_DEATH", "filename": "imp.yml"}
CALL = {"Events": ["EliteMobDeathEvent"], "Actions": [{"action": "SUMMON_REINFORCEMENT"}]}
CALL["Actions"][0] |= {"sValue": "imp.yml", "Target": {"targetType": "SELF"}}
KEEP = {
    "content_packages/keep.yml": "{contentType: INSTANCED_DUNGEON, worldName: keep, "
    "startLocation: 'keep,5.5,64,0.5', dungeonObjectives: [boss.yml]}",
    **pack(instanced=True, isRegionalBoss=True, spawnLocations=["keep,0.5,64,0.5"]),
}
GUARD = "instanced: true\nisRegionalBoss: true\nspawnLocations: ['keep,9,64,9']\n"


def summoning(name):
    return power(on_spawn=f"context.world:spawn_boss_at_location({name})")


@pytest.fixture
def judge(mobwright, tmp_path_factory):
    """The result of a fight of a few ticks, and its rulings."""

    def run(files, *conditions, target="boss", options=(), against=None):
        def folder(its):
            return write(tmp_path_factory.mktemp("data"), its)

        words = ["--data", folder(files), "--runs", 1, "--workers", 1, "--ticks", 3, *options]
        words += ["--against", folder(against)] if against else []
        words += [word for it in conditions or [ANY] for word in ("--require", it)]
        result = mobwright("simulate", target, *words, "--format", "json")
        return result, json.loads(result.stdout)["requirements"]

    return run


def assert_spoilt(judged, file):
    result, (ruling,) = judged
    assert (result.exit_code, ruling["met"]) == (1, False)
    assert "changed what was played" in ruling["reason"]
    assert any(it["place"].startswith(file) for it in ruling["mistakes"])
    assert file in result.stderr.partition("is not met")[2]


BOSS = "custombosses/boss.yml"
MISTAKES = {
    "a value that is no number": (pack(damageMultiplier="1..2"), BOSS),
    "a value that is replaced": (pack(healthMultiplier=-3), BOSS),
    "a misspelt key": (pack(healthMultipler=30), BOSS),
    "a misspelt power": (pack(powers=["atack_fire.yml"]), BOSS),
    "a misspelt key of a script": (pack(eliteScript={"A": {"Cooldown": {"local": 9}}}), BOSS),
    "a power in another encoding": (
        pack({"powers/flame.yml": NOT_UTF8}, powers=["flame.yml"]),
        "powers/flame.yml",
    ),
    "a power that a built-in one stands in for": (
        pack({"powers/taze.lua": NOT_UTF8}, powers=["taze.yml"]),
        "powers/taze.lua",
    ),
    "a power with a wrong extension": (
        pack({"powers/taze.lua.txt": ""}, powers=["taze.yml"]),
        "powers/taze.lua.txt",
    ),
    "a broken include": (
        lua_pack("-- @include a.inc\n" + power(), {"powers/a.inc": NOT_UTF8}),
        "powers/probe.lua",
    ),
    "a parent's value": (pack({IMP: "damageMultiplier: x"}, extends="imp"), IMP),
    "a phase": (pack(BROKEN_IMP, phases=["imp.yml:0.5"]), IMP),
    "a phase's Lua power": (
        pack(
            {IMP: boss(powers=["late.lua"]), "powers/late.lua": "return {"}, phases=["imp.yml:0.1"]
        ),
        "powers/late.lua",
    ),
    "a mount": (pack({IMP: "scale: big"}, mountedEntity="imp.yml"), IMP),
    "a summon": (pack(BROKEN_IMP, powers=[SUMMON]), IMP),
    "a script's summon": (pack({IMP: "ai: perhaps"}, eliteScript={"Call": CALL}), IMP),
    "a Lua power's summon": (lua_pack(power(on_death="local _ = 'imp.yml'"), BROKEN_IMP), IMP),
    "a worked-out summon": (lua_pack(summoning("'im' .. 'p'"), {IMP: "ai: perhaps"}), IMP),
    "a broken worked-out summon": (lua_pack(summoning("'im' .. 'p'"), BROKEN_IMP), IMP),
    "a summon that is not there": (lua_pack(summoning("'imp.yml'")), "powers/probe.lua"),
    "a script fault": (lua_pack(power(on_spawn="error('no')")), "powers/probe.lua"),
    "a loot item": (
        pack({"customitems/fang.yml": NOT_YAML}, uniqueLootList=["fang"]),
        "customitems/fang.yml",
    ),
    "a setting": (pack({"MobCombatSettings.yml": "blockingDamageReduction: x"}), "MobCombat"),
    "a settings file": (pack({"skills.yml": NOT_YAML}), "skills.yml"),
    "a misspelt setting": (pack({"skills.yml": "skillSystemEnabld: false"}), "skills.yml"),
    "a folder of settings": (pack({"enchantments/smite.yml": NOT_YAML}), "enchantments/smite"),
    "a misspelt plugin": (pack({"mobwright.yml": "plugins: {disable: [skils]}"}), "mobwright.yml"),
}


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_in_what_the_fight_depends_on_fails_it(judge, name):
    files, file = MISTAKES[name]
    assert_spoilt(judge(files), file)


def test_a_bundled_boss_does_not_pass_for_a_broken_one_of_its_name(judge):
    file = "custombosses/kiln_warden.yml"
    assert_spoilt(judge({file: NOT_YAML}, target="kiln_warden"), file)


@pytest.mark.parametrize(
    "guard", [GUARD + NOT_YAML, GUARD.encode("utf-16"), GUARD.replace("true", "ture", 1)]
)
def test_a_dungeon_fails_for_a_boss_that_a_mistake_kept_out_of_it(judge, guard):
    assert_spoilt(judge({**KEEP, IMP: guard}, target="keep"), IMP)


def test_a_boss_on_a_difficulty_fails_for_its_broken_package(judge):
    file = "content_packages/keep.yml"
    files = {**KEEP, file: f"worldName: keep\n{NOT_YAML}"}
    assert_spoilt(judge(files, options=["--difficulty", "hard"]), file)
    assert judge(files)[0].exit_code == 0


def test_an_item_that_a_bot_wears_counts(judge, tmp_path):
    party = write(tmp_path, {"party.yml": "bots: [{level: 5, gear: {mainHand: fang.yml}}]"})
    files = pack({"customitems/fang.yml": "enchantments: ['SHARPNES,5']"})
    assert_spoilt(judge(files, options=["--party-file", party / "party.yml"]), "customitems/fang")


def test_a_plugin_that_does_not_load_fails_it(judge, monkeypatch):
    bundled = installed_plugins()
    point = type(bundled[0].entry_point)("lost", "no_such_module:Lost", "mobwright")
    installed = (*bundled, Installed("lost", "lost", "1", point))
    monkeypatch.setattr("mobwright.hosting.discovery.installed_plugins", lambda: installed)
    assert_spoilt(judge(pack()), "lost")


@pytest.mark.parametrize("target", ["boss", "keep"])
def test_mistakes_that_leave_the_fight_as_it_is_fail_nothing(judge, target):
    files = {
        **KEEP,
        IMP: GUARD.replace("keep", "keep_2") + NOT_YAML,
        "customitems/boss.yml": NOT_UTF8,
        "powers/boss.lua": "return {",
        "Quests.yml": NOT_YAML,
        "ItemSettings.yml": "flatDropRate: 0.9\nuseEliteItemScrolls: true",
    }
    untidy = {"trails": ["FLAEM"], "leashradius": "9", "author": "ana", "spawnChance": 1}
    files[BOSS] = json.dumps(json.loads(files[BOSS]) | untidy)
    assert judge(files, target=target)[0].exit_code == 0


def test_a_loot_entry_that_is_skipped_fails_only_the_figures_of_loot(judge):
    _, rulings = judge(pack(uniqueLootList=["fang.yml"]), ANY, "drops<=9", "coins<=999")
    assert [it["met"] for it in rulings] == [True, False, False]


def test_a_mistake_in_the_other_folder_fails_only_the_changes(judge):
    other = pack(damageMultiplier="x")
    _, (own, change) = judge(pack(), ANY, "win_rate_change>=0", against=other)
    assert (own["met"], change["met"], change["mistakes"][0]["folder"]) == (True, False, "against")


def test_faults_can_still_be_counted(judge):
    _, rulings = judge(lua_pack(power(on_spawn="error('no')")), "script_faults<=1", ANY)
    assert [it["met"] for it in rulings] == [True, False]
