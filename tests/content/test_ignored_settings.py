"""What `check` says of the settings that are not read, the retired ones, and slips."""

import json
import typing

import attrs
import pytest

from mobwright import Content, settings_file
from mobwright.check import check, settings_classes
from mobwright.content.other_settings import other_settings, pattern_for
from mobwright.content.setting_readers import fields_of, schema_of
from mobwright.engine.base.settings import ExploitSettings
from tests.content.loading import assert_reported

SCRIPT = "eliteScript: {}\n"


def told(file, text):
    return check(Content.from_texts({file: text})).diagnostics


def test_no_key_of_the_table_is_read_by_a_settings_class():
    for file, classes in settings_classes().items():
        others = other_settings().get(file.lower())
        for cls in classes if others else ():
            defaults = [cls()]
            if file.endswith("/"):
                (table,) = fields_of(cls)
                defaults = [typing.get_args(table.type)[1](), *getattr(cls(), table.name).values()]
            for path in {path for it in defaults for path in schema_of(it).paths}:
                assert not pattern_for(path, others.unread), f"{file}: {path}"
                assert not others.retired_as(path), f"{file}: {path}"


def test_a_folder_with_every_default_draws_no_warning():
    files = {
        name: json.dumps({key: it.default for key, it in keys.items() if "*" not in key})
        for name, others in other_settings().items()
        for keys in [{**others.unread, **others.retired}]
        if name.endswith(".yml")
    }
    found = check(Content.from_texts(files)).diagnostics
    assert [it for it in found if it.severity != "note"] == []


@pytest.mark.parametrize(
    ("file", "key", "stock", "changed"),
    [
        ("EconomySettings.yml", "itemResaleValue", "5.0", "50"),
        ("EconomySettings.yml", "playerToPlayerPaymentTaxes", "'0,2'", "much"),
        ("EconomySettings.yml", "materialWorth.GOLDEN_APPLE", "17", "13"),
        ("EconomySettings.yml", "materialWorth.IRON_SPEAR", "1", "16"),
        ("EconomySettings.yml", "materialWorth.defaultMaterialWorth", "1.0", "2"),
        ("AntiExploit.yml", "preventItemPickupByMobs", "yes", "1"),
        ("PeaceBanner.yml", "chunkRadius", "4", "9"),
        ("events.yml", "timedEventsEnabled", "true", "off"),
        ("GamblingSettings.yml", "payouts.coinFlip", "1.90", "3"),
        ("GamblingSettings.yml", "payouts.coinFlip.edgePayout", "5", "1.9"),
        ("Quests.yml", "questEntityTypes", "~", "[ZOMBIE]"),
        ("enchantments/sharpness.yml", "maxEnchantmentLevel", "100", "1"),
        ("enchantments/damage_all.yml", "value", "13.0", "6"),
        ("enchantments/lure.yml", "value", "6", "13"),
        ("potionEffects/haste.yml", "value", "100", "50"),
    ],
)
def test_a_key_that_is_not_read_is_named_once_it_is_changed(file, key, stock, changed):
    def nested(value):
        parts = key.split(".")
        return "\n".join(f"{'  ' * depth}{it}:" for depth, it in enumerate(parts)) + f" {value}"

    assert told(file, nested(stock)) == told(file, f"{key}: {stock}") == ()
    line = key.count(".") + 2
    assert_reported(told(file, f"# a\n{nested(changed)}"), ("warning", line, key, "not read"))
    assert_reported(told(file, f"{key}: {changed}"), ("warning", 1, key, "10.7"))


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("config.yml", "superMobStackAmount: 20"),
        ("potionEffects/speed.yml", "isEnabled: false"),
        ("powers/taze.yml", "isEnabled: false"),
        ("powers/shield_wall.yml", "powerCooldown: 5\nglobalCooldown: 7"),
        ("powers/stomp.yml", f"globalCooldown: 40\npowerCooldown: 0\n{SCRIPT}"),
    ],
)
def test_a_key_that_elitemobs_ignores_too_is_said_to_be(file, text):
    assert_reported(told(file, text), ("warning", 1, "EliteMobs 10.7 itself ignores"))


def test_a_script_power_is_not_pooled_by_its_type():
    found = told("powers/stomp.yml", f"powerType: OFFENSIVE\n{SCRIPT}")
    assert_reported(found, ("note", 1, "EliteMobPowers.yml"))


def test_a_key_that_a_plugin_reads_is_not_called_unread():
    @settings_file("EconomySettings.yml")
    @attrs.define
    class Shop:
        item_resale_value: float = 5

    content = Content.from_texts({"EconomySettings.yml": "itemResaleValue: 9"})
    assert (content.settings_diagnostics([Shop]), content.settings(Shop)) == ([], Shop(9))


def test_a_file_that_nothing_reads_is_no_error_when_it_is_broken():
    assert_reported(told("Quests.yml", "a: 1\nb: c: d"), ("warning", 2, "cannot be checked"))


@pytest.mark.parametrize(
    ("file", "text", "meant"),
    [
        ("ItemSettings.yml", "flatDropRateV3: 0.2\nflatDorpRateV3: 1", "flatDropRateV3"),
        ("EconomySettings.yml", "useVault: false\nuseVaut: true", "useVault"),
        ("EconomySettings.yml", "a: 1\nmaterialWorht: {BOW: 3}", "materialWorth"),
        ("GamblingSettings.yml", "debtCollector:\n  spawnChanse: 1", "debtCollector.spawnChance"),
        ("enchantments/smite.yml", "maxLevelV2: 5\nmaxLevlV2: 9", "maxLevelV2"),
    ],
)
def test_a_slip_is_found_even_beside_the_right_key(file, text, meant):
    assert_reported(told(file, text), ("warning", 2, f"did you mean {meant!r}?"))


@pytest.mark.parametrize(
    ("file", "text", "severity", "successor"),
    [
        ("MobCombatSettings.yml", "resistanceDamageMultiplier: 1.0", "note", "V2"),
        ("MobCombatSettings.yml", "resistanceDamageMultiplier: 3", "warning", "V2"),
        ("MobCombatSettings.yml", "resistanceDamageMultipler: 3", "warning", "V2"),
        ("MobCombatSettings.yml", "damageToEliteMobMultiplier: 2", "warning", "normalized"),
        ("MobCombatSettings.yml", "distanceBetweenIncrements: 50", "warning", "block"),
        ("ItemSettings.yml", "flatDropRate: 0.25", "note", "V3"),
        ("ItemSettings.yml", "flatDropRateV2: 0.25", "warning", "V3"),
        ("ItemSettings.yml", "tierIncreaseDropRate: 0.05", "note", "levelIncrease"),
        ("config.yml", "setupDoneV3: true\nsetupDoneV5: true", "note", "V5"),
        ("enchantments/dig_speed.yml", "maxLevel: 5", "note", "V2"),
        ("mobproperties/elite_zombie.yml", "baseDamage: 7", "note", "V2"),
        ("powers/attack_lightning.yml", "delayBetweenStrikes: 5", "warning", "Cooldown"),
    ],
)
def test_a_value_that_must_stay_behind_is_offered_no_new_key(file, text, severity, successor):
    (found,) = told(file, text)
    assert (found.severity, found.code) == (severity, "retired-key")
    assert "retired" in found.message
    assert successor not in found.message
    assert "did you mean" not in found.message


@pytest.mark.parametrize(
    ("file", "text", "successor"),
    [
        ("AntiExploit.yml", "nPathExploit: false\nnoPathExploit: true", "'noPathExploit'"),
        ("ValidWorlds.yml", "Valid worlds: {a: true, b: false}", "'validWorlds'"),
        ("events.yml", "Enable events: false", "'actionEventsEnabled' and 'timedEventsEnabled'"),
        ("events.yml", "Only broadcast event message in event worlds: true", "'announcement"),
        (
            "MobCombatSettings.yml",
            "damageToPlayerMultiplier: 2\ndamageToPlayerMultiplierV2: 1",
            "'normalizedDamageToPlayerMultiplier'",
        ),
    ],
)
def test_a_lost_choice_that_can_be_carried_over_is_sent_to_its_successor(file, text, successor):
    assert_reported(told(file, text), ("warning", 1, "retired", f"move its value to {successor}"))


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("AntiExploit.yml", "nPathExploit: false\nnoPathExploit: false"),
        ("AntiExploit.yml", "nPathExploit: true\nnoPathExploit: false"),
        ("ValidWorlds.yml", "Valid worlds: {a: true, b: false}\nvalidWorlds: {b: false}"),
    ],
)
def test_a_newer_choice_is_not_advised_away(file, text):
    assert_reported(told(file, text), ("note", 1, "retired", "nothing needs moving"))


def test_a_retired_key_is_not_read_as_its_successor_with_stray_spaces():
    content = Content.from_texts({"AntiExploit.yml": "Enable darkroom antiexploit 1: false"})
    assert content.settings(ExploitSettings) == ExploitSettings()
    assert_reported(check(content).diagnostics, ("warning", 1, "'enableDarkroomAntiexploit1'"))


def test_a_family_of_retired_keys_is_one_note():
    ranks = "".join(f"Prestige {n // 10} rank {n % 10}: a\n" for n in range(100))
    found = told("AdventurersGuild.yml", f"{ranks}dodgePrestige3Bonus: 1\ndodgePrestige6Bonus: 2")
    assert_reported(found, ("note", 1, "99 more"), ("note", 101, "1 more"))


def test_a_file_under_an_old_name_is_said_to_be_passed_over():
    files = {"enchantments/damage_all.yml": "maxLevelV2: 9", "enchantments/sharpness.yml": ""}
    assert_reported(check(Content.from_texts(files)).diagnostics, ("note", 1, "sharpness.yml"))


def test_a_file_that_is_mobwrights_alone_draws_no_claim_about_elitemobs():
    assert told("gathering.yml", "inspectDistance: '12'") == ()
