"""Every oddity of the untidy pack occurs on real servers."""

import pickle

import pytest

from mobwright.content import Content
from mobwright.model.definitions.items import ItemType, Scalability
from mobwright.model.definitions.packages import Objective
from mobwright.model.definitions.powers import PowerEntry, Summon, SummonTrigger
from mobwright.model.items.items import ItemEffect
from mobwright.model.world.geometry import Vec
from tests.conftest import SAMPLES
from tests.content.loading import assert_reported

PACK = SAMPLES / "untidy_pack"


@pytest.fixture(scope="module")
def pack():
    return Content.load(PACK)


def about(pack, name):
    return [it for it in pack.diagnostics if it.file.endswith(name)]


def test_counts_leave_out_the_broken_and_the_repeated(pack):
    assert pack.counts == {"bosses": 14, "items": 3, "packages": 3, "powers": 0}


def test_loading_changes_no_byte():
    def snapshot():
        return {path: path.is_file() and path.read_bytes() for path in PACK.rglob("*")}

    before = snapshot()
    Content.load(PACK)
    assert snapshot() == before


def test_diagnostics_are_sorted_by_file_then_line(pack):
    places = [(it.file, it.line) for it in pack.diagnostics]
    assert places == sorted(places)


def test_content_survives_pickling_and_cannot_be_changed(pack):
    copy = pickle.loads(pickle.dumps(pack))
    assert (copy.bosses, copy.items, copy.powers) == (pack.bosses, pack.items, pack.powers)
    assert copy.boss("reed_stalker") == pack.bosses["Reed_Stalker.yml"]
    with pytest.raises(TypeError):
        pack.bosses["new.yml"] = None


@pytest.mark.parametrize(
    "name",
    [
        "Reed_Stalker.yml",
        "many_purses_miser.yml",
        "rat_piper.yml",
        "fen_king_p1.yml",
        "peat_cleaver.yml",
        "desktop.ini",
        "fen_sanctum.yml",
    ],
)
def test_what_elitemobs_reads_the_same_way_is_not_reported(pack, name):
    assert about(pack, name) == []


def test_crlf_and_other_scripts_leave_a_boss_intact(pack):
    boss = pack.bosses["Reed_Stalker.yml"]
    assert (boss.level, boss.health_multiplier) == (None, 3.0)
    assert boss.name == "$minibossLevel &2Камышовый ловчий 苇"  # noqa: RUF001
    assert [(at.x, at.y, at.z) for at in boss.spawn_locations] == [(8.5, 64, 0.5)]


def test_the_last_of_a_repeated_key_wins(pack):
    assert pack.bosses["twice_told_imp.yml"].timeout == 2
    assert_reported(about(pack, "twice_told_imp.yml"), ("warning", 7, "5 and 7"))


def test_a_misspelt_key_is_ignored_and_one_in_another_case_is_read(pack):
    boss = pack.bosses["slipped_key_golem.yml"]
    assert (boss.entity_type, boss.follow_distance, boss.leash_radius) == ("ZOMBIE", 0, 30)
    assert_reported(
        about(pack, boss.id),
        ("warning", 2, "'entityType'"),
        ("warning", 5, "EliteMobs", "'leashRadius'"),
        ("warning", 6, "'followDistance'"),
    )


def test_an_unclear_number_is_an_error_and_the_default_applies(pack):
    boss = pack.bosses["double_dot_wight.yml"]
    assert (boss.health_multiplier, boss.damage_multiplier) == (2.0, 1.0)
    assert_reported(about(pack, boss.id), ("error", 6, "damageMultiplier", "not a number"))


def test_loose_types_are_read_as_meant(pack):
    boss = pack.bosses["loose_types_hag.yml"]
    assert (boss.level, boss.spawn_cooldown, boss.leash_radius) == (12, 0, 20.0)
    assert (boss.unique_loot_list, boss.phases, boss.trails) == ((), (), ("FLAME",))
    assert [item.material for item in boss.equipment] == ["BOW", "GOLDEN_HELMET"]
    assert_reported(
        about(pack, boss.id),
        ("warning", 7, "EliteMobs"),
        ("warning", 8, "EliteMobs"),
        ("note", 10, "spawnChance"),
    )


def test_a_retired_entity_type_becomes_the_current_one(pack):
    assert pack.bosses["old_names_brute.yml"].entity_type == "ZOMBIFIED_PIGLIN"
    assert_reported(about(pack, "old_names_brute.yml"), ("warning", 2, "EliteMobs"))


def test_untidy_power_names_resolve_and_a_misspelt_one_is_skipped(pack):
    assert pack.bosses["misspelt_crone.yml"].powers == (
        PowerEntry("invulnerability_fire.lua"),
        PowerEntry("attack_web.lua"),
        PowerEntry("attack_gravity.lua"),
        PowerEntry("bonus_coins.yml", 3),
    )
    assert_reported(
        about(pack, "misspelt_crone.yml"),
        ("warning", 7, "'attack_poison.yml'"),
        ("warning", 8, "EliteMobs"),
        ("warning", 9, "EliteMobs", r"\t"),
        ("note", 11),
    )


def test_each_loot_entry_stands_alone_in_any_spelling(pack):
    loot = pack.bosses["many_purses_miser.yml"].unique_loot_list
    assert [(it.item or it.material, it.amount, it.chance) for it in loot] == [
        ("peat_cleaver.yml", 1, 0.25),
        ("heron_charm.yml", 1, 0.5),
        ("heron_charm.yml", 2, 0.1),
        ("ARROW", 8, 0.5),
        ("Sedge_Buckler.yml", 1, 1.0),
        ("peat_cleaver.yml", 1, 0.25),
        ("heron_charm.yml", 1, 1.0),
    ]


def test_lost_loot_is_reported_at_load_with_its_right_spelling(pack):
    boss = pack.bosses["lost_goods_peddler.yml"]
    assert [it.item for it in boss.unique_loot_list] == ["Sedge_Buckler.yml", "peat_cleaver.yml"]
    assert_reported(
        about(pack, boss.id),
        ("warning", 6, "'Sedge_Buckler.yml'"),
        ("warning", 7, "'peat_cleaver.yml'"),
    )


def test_all_three_summon_spellings_are_read(pack):
    rat, crystal = "bog_rat.yml", SummonTrigger.ON_COMBAT_ENTER_PLACE_CRYSTAL
    assert pack.bosses["rat_piper.yml"].summons == (
        Summon(SummonTrigger.ONCE, rat),
        Summon(SummonTrigger.ON_HIT, rat, chance=0.2),
        Summon(SummonTrigger.ON_COMBAT_ENTER, rat, offset=Vec(-3, 0, 2), inherit_level=True),
        Summon(SummonTrigger.ON_HIT, rat, chance=0.1, amount=2, spawn_nearby=True),
        Summon(crystal, offset=Vec(4, 1, 4), lightning_rod=True),
    )


def test_equal_files_of_one_name_are_one_boss(pack):
    assert pack.bosses["bog_rat.yml"].file == "custombosses/fen/bog_rat.yml"
    assert_reported(about(pack, "bog_rat.yml"), ("note", 1, "fen/bog_rat", "sewer/bog_rat"))


def test_a_phase_that_lists_itself_adds_no_phase(pack):
    first, second = pack.bosses["fen_king_p1.yml"], pack.bosses["fen_king_p2.yml"]
    assert [(it.boss, it.fraction) for it in first.phases] == [(second.id, 0.9999)]
    assert second.phases == ()
    assert_reported(about(pack, second.id), ("note", 8))


def test_a_difficulty_filter_is_a_list_or_a_scalar(pack):
    boss = pack.bosses["fen_king_p2.yml"]
    assert [it.difficulty_ids for it in boss.powers] == [("1", "2"), ("1",)]
    assert [it.difficulty_ids for it in boss.unique_loot_list] == [("0",), ("2",)]


def test_scripts_keep_their_names_as_text_and_the_last_of_a_key(pack):
    power = pack.bosses["numbered_oracle.yml"].elite_script
    assert [script.key for script in power.scripts.entries] == ["Choose", "1", "2"]
    action = power.scripts.entries[1].value.entries[0].value.items[0]
    assert [it.value.value for it in action.entries if it.key == "wait"] == [20]
    assert_reported(about(pack, power.id), ("warning", 26, "'wait'"))


def test_a_file_that_is_not_yaml_is_skipped_alone(pack):
    assert pack.boss("translated_shade") is None
    assert_reported(about(pack, "translated_shade.yml"), ("error", 5, "quotes"))


def test_old_enchantment_and_effect_names_become_current(pack):
    item = pack.items["peat_cleaver.yml"]
    assert (item.item_type, item.scalability) == (ItemType.UNIQUE, Scalability.SCALABLE)
    assert item.enchantments == {"SHARPNESS": 4, "UNBREAKING": 3}
    assert item.potion_effects == (ItemEffect("SLOWNESS", 0, True, True), ItemEffect("STRENGTH", 1))


def test_a_misspelt_effect_is_dropped_and_a_weight_fixes_the_level(pack):
    item = pack.items["heron_charm.yml"]
    assert (item.lore, item.drop_weight, item.scalability) == ((), 1, Scalability.FIXED)
    assert [effect.effect for effect in item.potion_effects] == ["LEVITATION", "LEVITATION"]
    assert_reported(
        about(pack, item.id), ("warning", 5, "'continuous'"), ("note", 10, "customModelID")
    )


def test_enchantments_pass_the_vanilla_maximum_but_not_level_zero(pack):
    item = pack.items["Sedge_Buckler.yml"]
    assert item.enchantments == {"PROTECTION": 80, "BLAST_PROTECTION": 2}
    assert (item.scalability, item.level) == (Scalability.FIXED, 15)
    assert_reported(about(pack, item.id), ("note", 8), ("warning", 9, "LOUD_STRIKES"))


def test_an_objective_may_be_a_bare_file_name(pack):
    assert pack.packages["fen_sanctum.yml"].dungeon_objectives == (Objective("fen_king_p1.yml"),)


@pytest.mark.parametrize(
    ("name", "syncs"),
    [
        ("fen_sanctum.yml", ["20", "15", "10"]),
        ("drifting_mire.yml", ["+5", "0", "-5"]),
        ("upturned_cellar.yml", ["25", "30", "35"]),
    ],
)
def test_level_sync_is_kept_as_text(pack, name, syncs):
    assert [it.level_sync for it in pack.packages[name].difficulties] == syncs


def test_a_package_without_its_boss_is_not_installed(pack):
    assert pack.packages["upturned_cellar.yml"].missing_bosses == ("cellar_keeper_p1.yml",)
    assert_reported(about(pack, "upturned_cellar.yml"), ("note", 11, "cellar_keeper_p1.yml"))
