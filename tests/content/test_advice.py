"""Advice that is followed must not break a pack on any release of EliteMobs."""

import pytest

from tests.content.loading import assert_reported, load_boss, load_item


@pytest.mark.parametrize(
    ("entry", "later"), [("LIGHTNING,3", "'elitemobs:lightning,3'"), ("repair,2", "'consumable'")]
)
def test_a_bare_enchantment_is_right_until_the_upgrade(entry, later):
    _, diagnostics = load_item(f"enchantments: ['{entry}']")
    words = "right for EliteMobs 10.7", "September 2026", later, "only when you upgrade"
    assert_reported(diagnostics, ("warning", 1, *words))


@pytest.mark.parametrize(
    ("written", "offered"),
    [
        ("LOUD_STRIKE", "'LOUD_STRIKES'"),
        ("elitemobs_hunter", "'HUNTER'"),
        ("elitemobs:hunte", "'elitemobs:hunter'"),
        ("PROTECTION_EXPLOSION", "'PROTECTION_"),
    ],
)
def test_a_misspelt_enchantment_is_offered_a_name_that_its_release_reads(written, offered):
    (found,) = load_item(f"enchantments: ['{written},1']")[1]
    advice = found.message.partition("did you mean")[2]
    assert advice == "" or offered in advice
    assert "EXPLOSIONS" not in advice


@pytest.mark.parametrize(
    "text",
    [
        "uniqueLootList: [{filename: fang.yml, amount: 1~3}]",
        "powers: [{filename: taze.yml, difficultyID: []}]",
        "powers: [{summonType: once, filename: imp.yml}]",
        "mountedEntity: horse",
    ],
)
def test_what_holds_for_one_release_names_it(text):
    assert_reported(load_boss(text)[1], ("warning", 1, "EliteMobs 10.7"))


def test_a_slip_is_mended_without_the_rest_of_a_siblings_name():
    (found,) = load_boss("mountedEntity: marsh_wram_mythic.yml", marsh_warm_hard="")[1]
    assert found.message.endswith("did you mean 'marsh_warm_mythic.yml'? That is missing too")


def test_the_right_spelling_of_equipment_keeps_its_dye():
    _, diagnostics = load_boss("helmet: leather_helmet:FF0000")
    assert_reported(diagnostics, ("warning", 1, "'LEATHER_HELMET:FF0000'"))


@pytest.mark.parametrize(
    ("written", "is_offered"),
    [("fen_king_p3", False), ("fen_king_guard", False), ("fen_knig_p2", True)],
)
def test_a_missing_boss_is_not_taken_for_its_sibling(written, is_offered):
    (found,) = load_boss(f"phases: ['{written}.yml:0.5']", fen_king_p2="")[1]
    assert ("did you mean 'fen_king_p2.yml'" in found.message) is is_offered
