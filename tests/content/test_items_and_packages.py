import pytest

from mobwright.content import Content
from mobwright.model.definitions.items import Consumable
from mobwright.model.definitions.packages import ContentType, Objective
from mobwright.model.items.items import ItemEffect
from tests.content.loading import assert_reported, load_item, load_package

CLASS_ITEM = "itemType: CLASS_LOOT\nname: Fang\nlore: []\n"
DUNGEON = "contentType: INSTANCED_DUNGEON\nstartLocation: mine,0.5,64,0.5,0,0\n"


@pytest.mark.parametrize(
    ("written", "levels", "severities"),
    [
        ("minecraft:sharpness, 5", {"SHARPNESS": 5}, []),
        ("freeminecraftmodels:multicast,2", {"freeminecraftmodels:multicast": 2}, []),
        ("HUNTER,2", {"elitemobs:hunter": 2}, ["warning"]),
        ("SHARPNESS,V", {"SHARPNESS": 1}, ["warning"]),
        ("SHARPNESS", {}, ["warning"]),
        ("SHARPNES,1", {}, ["warning"]),
        ("multicast,2", {}, ["warning"]),
        ("elitemobs:hunter,x", {}, ["warning"]),
        ("SHARPNESS,99999999999", {}, ["error"]),
    ],
)
def test_an_enchantment_is_a_name_and_a_level(written, levels, severities):
    item, diagnostics = load_item(f"enchantments:\n- {written}")
    assert (item.enchantments, [it.severity for it in diagnostics]) == (levels, severities)


def test_bare_custom_enchantments_share_one_warning():
    _, diagnostics = load_item("enchantments:\n- HUNTER,1\n- DRILLING,1\n- repair,1")
    assert_reported(diagnostics, ("warning", 2, "2 more"), ("note", 3), ("note", 4))


def test_an_effect_is_continuous_on_the_holder_by_default_and_luck_is_not_renamed():
    assert load_item("potionEffects: ['luck,1']")[0].potion_effects == (ItemEffect("LUCK", 1),)


def test_only_repair_scrap_has_a_tier():
    item, _ = load_item("consumable: {type: repair_scrap, tier: 2}")
    assert item.consumable == Consumable("repair_scrap", 2)
    assert_reported(load_item("consumable: {type: unbind, tier: 2}")[1], ("error", 1, "tier"))


@pytest.mark.parametrize(
    ("text", "family"),
    [
        ("material: IRON_SWORD", "SWORDS"),
        ("material: CROSSBOW", "CROSSBOWS"),
        ("material: WOODEN_SPEAR\nweaponType: STAVES", "STAVES"),
        ("material: IRON_BOOTS\nclassLootFamily: tank_boots", "TANK_BOOTS"),
    ],
)
def test_a_class_item_has_a_family(text, family):
    item, diagnostics = load_item(CLASS_ITEM + text)
    assert (item.class_loot_family, diagnostics) == (family, ())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (CLASS_ITEM, "material"),
        ("itemType: CLASS_LOOT\nmaterial: BOW\nlore: []\nname: ' '", "name"),
        ("itemType: CLASS_LOOT\nmaterial: BOW\nlore: []\nname: 5", "name"),
        ("itemType: CLASS_LOOT\nmaterial: BOW\nname: Fang", "lore"),
        ("itemType: CLASS_LOOT\nmaterial: BOW\nname: Fang\nlore: one line", "lore"),
        (CLASS_ITEM + "material: IRON_HELMET", "DPS_HELMETS or TANK_HELMETS"),
        (CLASS_ITEM + "material: BOW\nclassLootFamily: SWORDS", "BOWS"),
        (CLASS_ITEM + "material: BOW\nclassLootFamily: GUNS", "BOWS"),
        (CLASS_ITEM + "material: IRON_PICKAXE", "no class-loot family"),
    ],
)
def test_a_class_item_without_what_it_needs_is_disabled(text, words):
    item, diagnostics = load_item(text)
    (refusal,) = [it for it in diagnostics if it.code == "bad-class-item"]
    assert (item, refusal.severity) == (None, "warning")
    assert words in refusal.message


def test_disabled_definitions_count_but_cannot_be_looked_up():
    off = "isEnabled: false\n"
    content = Content.from_texts(
        {
            "custombosses/imp.yml": off,
            "customitems/fang.yml": off,
            "content_packages/mine.yml": off + DUNGEON + "dungeonObjectives: [imp.yml]",
        }
    )
    assert content.counts == {"bosses": 1, "items": 1, "packages": 1, "powers": 0}
    assert (content.boss("imp"), content.items.get("fang.yml")) == (None, None)
    assert "imp.yml" in content.disabled_bosses
    assert content.disabled_packages["mine.yml"].missing_bosses == ("imp.yml",)
    assert content.diagnostics == ()


def test_level_sync_keeps_how_it_was_written():
    package, _ = load_package(
        DUNGEON + "difficulties:\n- {name: a, id: 0, levelSync: +5}\n"
        "- {name: b, levelSync: '+5'}\n- {name: c}"
    )
    assert [
        (it.id, it.level_sync, it.level_sync_written, it.level_sync_quoted, it.line)
        for it in package.difficulties
    ] == [("0", "5", "+5", False, 4), (None, "+5", "+5", True, 5), (None, None, None, False, 6)]


def test_objectives_count_kills_and_a_share_cleared_is_refused():
    package, diagnostics = load_package(
        DUNGEON + "dungeonObjectives:\n- FileName=imp.yml:amount=3\n- clearpercentage=0.8"
    )
    assert package.dungeon_objectives == (Objective("imp.yml", 3),)
    assert {it.line for it in diagnostics} == {5}


def test_a_package_fills_in_its_lobby_and_its_player_counts():
    package, diagnostics = load_package(
        DUNGEON + "maxPlayerCount: 0\nminPlayerCount: 4\ncorner1: x"
    )
    assert package.teleport_location == package.start_location
    assert (package.min_player_count, package.max_player_count, diagnostics) == (1, 1, ())


def test_a_list_of_files_forces_the_type_of_package():
    package, _ = load_package("contentType: HUB\ncustomItemFilenames: []\nmodelNames: []")
    assert package.content_type is ContentType.MODELS_PACKAGE


@pytest.mark.parametrize(
    ("text", "key"), [("name: x", "contentType"), ("contentType: DYNAMIC_DUNGEON", "startLocation")]
)
def test_a_missing_required_key_is_named(text, key):
    assert_reported(load_package(text)[1], ("warning", 1, key))
