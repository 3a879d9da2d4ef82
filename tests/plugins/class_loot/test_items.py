"""What a class item is made of."""

import json

import pytest

from mobwright import Content, ItemEffect, Slot
from mobwright.check import check
from tests.packs import boss
from tests.plugins.class_loot.armoury import FAMILIES, armoury, class_item, slay, wand_profile
from tests.test_docs import samples

WINTER = {
    "customitems/winter_sword.yml": """
        isEnabled: true
        itemType: CLASS_LOOT
        material: DIAMOND_SWORD
        name: "&bWinter's Edge"
        lore: ["&7Taken from $boss on $difficulty."]
    """,
    "customitems/winter_helmet.yml": """
        itemType: CLASS_LOOT
        material: DIAMOND_HELMET
        classLootFamily: TANK_HELMETS
        name: "&bDeepwinter Helm"
        lore: []
    """,
    "custombosses/boss.yml": """
        entityType: STRAY
        name: "&bWinter Keeper"
        level: 50
        healthMultiplier: 7.0
        damageMultiplier: 1.4
        classLoot: true
        classLootRank: BOSS
        classLootDifficulty: AUTO
        uniqueLootList:
          - {filename: winter_sword.yml, chance: 1.0, amount: 1}
          - {filename: winter_helmet.yml, chance: 1.0, amount: 1}
    """,
}


def test_the_winter_keeper_drops_one_of_its_two_items_at_each_kill(make_arena):
    arena = make_arena(WINTER)
    ana = arena.join("ana", level=50)
    slay(arena, ana, 60)
    loot = [item for item in ana.loot if item.file]
    assert len(loot) == 60
    assert {(item.material, item.name, item.lore, item.owner) for item in loot} == {
        ("DIAMOND_SWORD", "&bWinter's Edge", ("&7Taken from Winter Keeper on Normal.",), ana.id),
        ("DIAMOND_HELMET", "&bDeepwinter Helm", (), ana.id),
    }
    assert {item.level for item in loot} == {48, 49, 50, 51}
    assert all(item.enchantment("SHARPNESS") or item.enchantment("PROTECTION") for item in loot)


@pytest.fixture
def drop(make_arena):
    """What a boss drops whose one class item has these keys."""

    def kill(family, item=None, settings=None, **keys):
        files = {"customitems/prize.yml": class_item(family, **item or {})}
        arena = make_arena(armoury(["prize"], settings, files, **keys))
        ana = arena.join("ana")
        slay(arena, ana)
        (prize,) = ana.loot
        return prize

    return kill


def test_a_family_follows_from_the_material_the_weapon_type_or_the_key():
    items = Content.from_texts(armoury()).items
    assert [items[f"{family}.yml"].class_loot_family for family in FAMILIES] == list(FAMILIES)


@pytest.mark.parametrize(
    "change",
    [
        {"material": None},
        {"name": " "},
        {"lore": None},
        {"lore": "one line"},
        {"classLootFamily": None},
        {"classLootFamily": "TANK_BOOTS"},
    ],
    ids=json.dumps,
)
def test_an_item_that_lacks_what_it_needs_is_disabled(change):
    content = Content.from_texts({"customitems/helm.yml": class_item("TANK_HELMETS", **change)})
    assert "helm.yml" not in content.items
    assert "bad-class-item" in [it.code for it in content.diagnostics]


@pytest.mark.parametrize(
    ("family", "material", "advice"),
    [
        ("STAVES", "IRON_SPEAR", None),
        ("STAVES", "BLAZE_ROD", "a spear, such as WOODEN_SPEAR"),
        ("WANDS", "BLAZE_ROD", None),
        ("WANDS", "STICK", "BLAZE_ROD"),
    ],
)
def test_a_staff_is_a_spear_and_a_wand_a_blaze_rod(family, material, advice):
    files = {f"customitems/{family}.yml": class_item(family, material=material)}
    found = check(Content.from_texts(armoury([family], files=files))).diagnostics
    warning = f"material: {family} are not made of {material}; write {advice}"
    assert [it.message for it in found] == ([warning] if advice else [])


@pytest.mark.parametrize(
    ("family", "label"),
    [("HOES", "Scythe"), ("STAVES", "Staff"), ("AXES", "Axe"), ("TANK_BOOTS", "Tank Boots")],
)
def test_placeholders_fill_the_name_and_the_lore(drop, family, label):
    text = {"name": "$boss's $weapon", "lore": ["$item", "$difficulty"]}
    item = drop(family, text, name="$bossLevel &cOld $level Tom ", classLootDifficulty="mythic")
    assert (item.name, item.lore) == (f"Old 25 Tom's {label}", (label, "Mythic"))


def test_one_file_takes_the_name_rank_difficulty_and_level_of_each_boss_that_lists_it(make_arena):
    def lister(name, level, rank, difficulty, **keys):
        keys |= {"classLootRank": rank, "classLootDifficulty": difficulty}
        return boss(name=name, level=level, uniqueLootList=["prize"], **keys)

    files = {
        "customitems/prize.yml": class_item("MACES", name="$boss, $difficulty"),
        "custombosses/imp.yml": lister("Imp", 3, "MINIBOSS", "HARD"),
        "custombosses/ogre.yml": lister("Ogre", 9, "BOSS", "MYTHIC"),
        "custombosses/titan.yml": lister("Titan", 9, "BOSS", "MYTHIC", healthMultiplier=50),
    }
    settings = {"enchantmentBudgetFraction": 1, "dropChance": {"MINIBOSS": 1}}
    arena = make_arena(armoury([], settings, files))
    ana = arena.join("ana")
    for name in ("imp", "ogre", "titan"):
        ana.hit(arena.spawn(name), share=1)
    # Up to level 10, an item is always one level above its boss.
    assert [(item.name, item.level, item.enchantment("SHARPNESS")) for item in ana.loot] == [
        ("Imp, Hard", 4, 3),
        ("Ogre, Mythic", 10, 8),
        ("Titan, Mythic", 10, 8),
    ]


def test_labels_can_be_translated(drop):
    labels = {"families": {"SWORDS": "Espada"}, "difficulties": {"NORMAL": "Fácil"}}
    assert drop("SWORDS", {"name": "$item $difficulty"}, {"labels": labels}).name == "Espada Fácil"


def test_an_items_own_enchantments_replace_the_profiles_even_when_lower(drop):
    rules = {"UNBREAKING": {"level": 3, "chance": 1}, "MULTICAST": {"level": 1, "chance": 1}}
    settings = {"enchantmentBudgetFraction": 1} | wand_profile(enchantments=rules)
    own = ["POWER,1", "PUNCH,2", "freeminecraftmodels:multicast,2"]
    assert drop("WANDS", {"enchantments": own}, settings).enchantments == {
        "POWER": 1,
        "UNBREAKING": 3,
        "PUNCH": 2,
        "freeminecraftmodels:multicast": 2,
    }


def test_a_magic_enchantment_on_an_item_needs_its_namespace():
    text = class_item("WANDS", enchantments=["MULTICAST,2"])
    content = Content.from_texts({"customitems/rod.yml": text})
    (warning,) = content.diagnostics
    assert content.items["rod.yml"].enchantments == {}
    assert "did you mean 'freeminecraftmodels:multicast'?" in warning.message


def test_an_items_potion_effects_come_after_the_profiles_and_need_no_budget(drop):
    effects = ["strength,0,self,onHit", "NONSENSE"]
    settings = {"enchantmentBudgetFraction": 0} | wand_profile(potionEffects=effects)
    assert drop("WANDS", {"potionEffects": ["SPEED,1"]}, settings).effects == (
        ItemEffect("STRENGTH", 0, on_hit=True),
        ItemEffect("SPEED", 1),
    )


def test_its_own_level_and_scalability_are_ignored_and_soulbind_is_not(drop):
    item = drop("BOWS", {"level": 80, "scalability": "FIXED", "soulbound": False}, level=7)
    assert (item.level, item.owner) == (8, None)


def test_a_scaled_boss_drops_at_the_players_level(drop):
    assert drop("BOWS", scaledCombat=True, level=60).level == 2


def test_an_item_that_no_boss_drops_is_trash_of_the_default_difficulty(make_arena):
    settings = {"defaultDifficulty": "MYTHIC", "enchantmentBudgetFraction": 1}
    files = {"customitems/gift.yml": class_item("SWORDS", name="$difficulty, from $boss")}
    arena = make_arena(armoury([], settings, files))
    ana = arena.join("ana")
    arena.command("em loot give ana gift 40")
    (gift,) = ana.loot
    assert (gift.name, gift.level) == ("Mythic, from an unknown foe", 40)
    assert gift.enchantment("SHARPNESS") == 4


def test_sharpness_on_armour_and_protection_on_a_shield_count_in_a_fight(make_arena):
    listed, settings = ["DPS_HELMETS", "SHIELDS"], {"enchantmentBudgetFraction": 1}
    arena = make_arena(armoury(listed, settings, entityType="VINDICATOR"))
    ana = arena.join("ana", level=25, permissions=["elitemobs.loot.admin"])
    ben = arena.join("ben", level=25)
    ana.command("em loot giveall boss 25 NORMAL")
    helmet, shield = ana.loot
    ana.equip(helmet, Slot.HELMET)
    ben.equip(shield, Slot.OFF_HAND)
    boss = arena.spawn("boss", at=(1, 0, 0))
    ana.attack(boss)
    arena.game.combat.strike(boss, ben.player)
    # Both have level 5. Plain gear deals a third of 70 health, and lets a fifth of 68 through.
    assert arena.damage_to(boss)[0].amount == pytest.approx(70 / 3 * (1 + 5 * 0.025))
    assert arena.damage_to(ben.player)[0].amount == pytest.approx(68 / 5 * (1 - 5 / 12 * 0.05))


def test_the_old_boss_keys_for_class_items_are_not_read(make_arena):
    keys = {"classLootItems": ["SWORDS"], "classLootNames": ["Edge"], "classLootLore": ["Old"]}
    arena = make_arena(armoury([], **keys))
    ana = arena.join("ana")
    slay(arena, ana)
    assert ana.loot == []
    assert [it.code for it in arena.content.diagnostics] == ["retired-key"] * 3


def test_the_manuals_sample_drops_its_helmet(make_arena):
    files = {text.split()[1]: text for text in samples("docs/loot.md", "yaml")}
    arena = make_arena(files)
    ana = arena.join("ana", level=30)
    ana.hit(arena.spawn("tide_queen"), share=1)
    assert [(item.name, item.lore) for item in ana.loot if item.file] == [
        ("&bTank Helmet of the Tide Queen", ("&7Won on Normal.",))
    ]
