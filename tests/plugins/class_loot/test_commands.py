"""`/em loot preview` and `/em loot giveall`."""

import pytest

from mobwright import CoinsGained, CommandIssued, EliteSpawned, ItemGranted
from tests.plugins.advanced_combat.players import join_as
from tests.plugins.class_loot.armoury import FAMILIES, armoury, slay, wand_profile
from tests.plugins.dungeons.crypt import gather

ADMIN = ["elitemobs.loot.admin"]
WHOLE = {"enchantmentBudgetFraction": 1}


@pytest.fixture
def review(make_arena):
    def start(*arguments, **keys):
        arena = make_arena(armoury(*arguments, **keys))
        return arena, arena.join("ana", permissions=ADMIN)

    return start


@pytest.mark.parametrize("verb", ["preview", "giveall"])
def test_they_need_a_player_with_the_permission(review, verb):
    arena, ana = review()
    ben, line = arena.join("ben"), f"em loot {verb} boss.yml 100 MYTHIC"
    for told in (arena.command(line), ben.command(line), ana.command(line.replace("100", "0"))):
        assert [it.startswith("Sorry") for it in told][:1] == [True]
    assert ben.loot == ana.loot == []


def test_every_word_completes(review):
    arena, ana = review()
    stems = ["pre", "preview bos", "preview boss 1 M", "giveall boss 1 HARD MI"]
    completed = [arena.host.complete(ana.player, f"em loot {stem}") for stem in stems]
    assert completed == [["preview"], ["boss.yml"], ["MYTHIC"], ["MINIBOSS"]]
    assert arena.host.complete(ana.player, "em loot preview boss 1 HARD AUTO W") == ["WANDS"]


def test_preview_shows_the_drop_chance_apart_from_the_families_of_the_senders_class(make_arena):
    listed = ["SWORDS", {"filename": "WANDS", "chance": 0.5, "difficultyID": [1, 2]}, "AXES:1:vip"]
    arena = make_arena(armoury(listed, classLootRank="MINIBOSS"))
    ana = join_as(arena, "ana", "paladin", permissions=ADMIN)
    told = ana.command("em loot preview boss.yml 100 mythic")
    assert [line for line in told if "Rules" not in line] == [
        "boss.yml at level 100: MYTHIC, MINIBOSS",
        "AXES.yml is left out: it needs the permission vip.",
        "Drop chance: 25%",
        "Shares of the drops, for Paladin:",
        "SWORDS 80%, primary SHARPNESS",
        "WANDS 20%, primary POWER",
        "Entries:",
        "  SWORDS.yml: chance 100%, amount 1",
        "  WANDS.yml: chance 50%, amount 1, difficultyID 1 2",
        "  AXES.yml: chance 100%, amount 1, permission vip",
    ]
    assert ana.loot == []


def test_naming_a_family_shows_its_rules_as_configured_and_gives_one_sample(review):
    _, ana = review(settings=WHOLE, classLootRank="TRASH", classLootDifficulty="NORMAL")
    told = ana.command("em loot preview boss.yml 100 MYTHIC BOSS WANDS")
    assert told[3:6] == [
        "WANDS 5%, primary POWER",
        "  Rules: POWER 7 at 100%, UNBREAKING 5 at 90%, MENDING 1 at 15%, MULTICAST 2 at 40%",
        "  Rare: MULTICAST 3 at 1%",
    ]
    assert [(it.name, it.level, it.enchantment("POWER")) for it in ana.loot] == [("WANDS", 100, 7)]


def test_preview_shows_a_profiles_potion_effects(review):
    _, ana = review(["WANDS"], wand_profile(potionEffects=["strength,0,self,onhit"]))
    told = ana.command("em loot preview boss 1 NORMAL")
    assert "  Potion effects: STRENGTH,0,SELF,ONHIT" in told


def test_giveall_ignores_chances_weights_amounts_and_the_switch(review):
    listed = [f"filename={family}:chance=0.001:amount=5" for family in (*FAMILIES, "SWORDS")]
    settings = {"enabled": False, "selection": {"categoryWeights": {"ARMOR": 0}}}
    _, ana = review(listed, settings, classLootRank="TRASH")
    told = ana.command("em loot giveall boss.yml 100 MYTHIC")
    assert [(item.name, item.level) for item in ana.loot] == [(it, 100) for it in FAMILIES]
    assert "Kills roll no class loot: 'enabled' is false in ClassLootSettings.yml." in told


def test_giveall_gives_only_the_class_items_that_could_drop(review):
    listed = [
        "SWORDS:0",
        "AXES:1:vip",
        "filename=BOWS:difficultyID=0",
        "filename=HOES:difficultyID=1",
    ]
    _, ana = review(listed)
    assert sum("left out" in line for line in ana.command("em loot giveall boss 9 HARD BOSS")) == 3
    assert [item.name for item in ana.loot] == ["HOES"]


def test_giveall_samples_each_other_item_and_only_lists_the_rest(review):
    items = {
        "fixed": "scalability: FIXED\nlevel: 6",
        "limited": "scalability: LIMITED\nlevel: 30",
        "scalable": "name: Scalable",
        "barred": "permission: vip",
    }
    listed = [
        "filename=fixed:difficultyID=0:amount=4",
        "filename=limited:difficultyID=2",
        "scalable:0.01:vip",
        "barred",
        "missing",
        "material=BONE:amount=9",
        "currencyAmount=50",
        "command=say hello",
    ]
    arena, ana = review(listed, files={f"customitems/{n}.yml": text for n, text in items.items()})
    told = "\n".join(ana.command("em loot giveall boss 200 HARD"))
    assert [(item.level, item.amount) for item in ana.loot] == [
        (6, 1),
        (30, 1),
        (200, 1),
        (None, 1),
    ]
    for words in ("difficultyID 0", "no item 'missing'", "Not an item: 50 coins", "/say hello"):
        assert words in told
    assert arena.log == ["boss.yml: no sample of barred.yml: it needs the permission vip"]
    assert not any(arena.effects(kind) for kind in (EliteSpawned, CoinsGained, CommandIssued))


def test_samples_go_straight_into_the_inventory_and_to_no_vote(make_arena):
    arena = make_arena(armoury(), difficulty="normal")
    ana, ben = gather(arena, 2, permissions=ADMIN)
    ana.command("em loot giveall boss 9 NORMAL")
    ana.command("em loot preview boss 9 NORMAL AUTO BOWS")
    assert [(it.player, it.location) for it in arena.effects(ItemGranted)] == [(ana.id, None)] * 20
    assert not any("need or greed" in line for line in ben.messages)


def test_the_arguments_outrank_the_senders_dungeon_and_change_no_later_kill(make_arena):
    listed = ["filename=SWORDS:difficultyID=0", "filename=BOWS:difficultyID=2"]
    arena = make_arena(armoury(listed, WHOLE), difficulty="normal")
    ana = arena.join("ana", permissions=ADMIN)
    ana.command("em loot giveall boss 9 MYTHIC TRASH")
    slay(arena, ana)
    sample, won = ana.loot
    assert (sample.name, sample.enchantment("POWER")) == ("BOWS", 4)
    assert (won.name, won.enchantment("SHARPNESS")) == ("SWORDS", 5)


def test_each_sample_is_drawn_afresh_and_even_while_class_loot_is_off(review):
    _, ana = review(["SWORDS"], classLoot=False)
    for _ in range(10):
        told = ana.command("em loot preview boss 9 MYTHIC AUTO SWORDS")
    assert "Kills roll no class loot: 'classLoot' is off for boss.yml." in told
    assert (len(ana.loot), len({str(item.enchantments) for item in ana.loot}) > 3) == (10, True)
