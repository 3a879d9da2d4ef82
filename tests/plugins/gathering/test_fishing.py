from collections import Counter

import pytest

from mobwright import FishCaught, Item, ItemGranted, MobReeled, Shorn, hookimpl, max_durability
from tests.plugins.gathering.trials import assert_rate, still, xp

TOOLS = ("SWORD", "SHOVEL", "PICKAXE", "AXE", "HOE")
ARMOR = ("HELMET", "CHESTPLATE", "LEGGINGS", "BOOTS")


def of(prefix, kinds):
    return {f"{prefix}_{kind}" for kind in kinds}


WOOD = of("WOODEN", TOOLS)
STONE = of("STONE", TOOLS) | of("LEATHER", ARMOR)
IRON = of("IRON", TOOLS + ARMOR) | {"ENDER_PEARL"}
GOLD = of("GOLDEN", TOOLS + ARMOR) | of("MUSIC_DISC", ("BLOCKS", "CHIRP", "FAR"))
DISCS = of("MUSIC_DISC", ("MALL", "MELLOHI", "STAL", "STRAD", "WARD", "11"))
DIAMOND = of("DIAMOND", TOOLS + ARMOR) | DISCS | {"GHAST_TEAR"}
HOARD = {"DIAMOND": 5, "IRON_INGOT": 5, "GOLD_INGOT": 5, "LAPIS_LAZULI": 20}
BLAZE = {"BLAZE_ROD"}


def catches(arena, ana, count):
    arena.send(*[FishCaught(ana.id, Item("COD"))] * count)
    assert len(ana.loot) == count
    return [item for item in ana.loot if item.material != "COD"]


def test_a_catch_pays_forty_whether_fish_or_treasure(work):
    arena, ana = work()
    caught = [ana.fish() for _ in range(25)]
    assert 0 < caught.count([Item("COD")]) < 25
    assert xp(arena, "FISHING") == 1000


@pytest.mark.parametrize(
    ("level", "percent", "pool"),
    [
        (0, 20, WOOD | STONE),
        (199, 20, WOOD | STONE),
        (200, 22.08, WOOD | STONE | IRON),
        (400, 25.48, STONE | IRON | GOLD),
        (449, 25.48, STONE | IRON | GOLD),
        (450, 25.62, STONE | IRON | GOLD | BLAZE),
        (600, 30.77, IRON | GOLD | BLAZE | DIAMOND),
        (800, 31.63, IRON | GOLD | BLAZE | DIAMOND | HOARD.keys()),
    ],
)
def test_each_rank_has_its_pool_and_its_rate(work, level, percent, pool):
    arena, ana = work(steady=True, FISHING=level)
    treasures = catches(arena, ana, 2000)
    assert {item.material for item in treasures} == pool
    assert all(item.amount == HOARD.get(item.material, 1) for item in treasures)
    assert_rate(len(treasures), 2000, percent)
    assert f"Treasure: {percent}%" in ana.command("/fishing")


@pytest.mark.parametrize(("rank", "level"), [(2, 200), (3, 400), (4, 600), (5, 800)])
def test_a_rank_comes_every_200_levels(work, rank, level):
    assert f"Rank: {rank - 1} of 5" in work(FISHING=level - 1)[1].command("/fishing")
    assert f"Rank: {rank} of 5" in work(FISHING=level)[1].command("/fishing")


@pytest.mark.parametrize(("rank", "percent"), [(1, 20), (2, 25), (3, 30), (4, 35), (5, 40)])
def test_a_treasure_has_the_chance_of_the_rank_that_adds_it(work, rank, percent):
    only = {"fishing": {"treasures": [{"item": "BONE", "rank": rank}]}}
    arena, ana = work(only, steady=True, FISHING=800)
    assert_rate(len(catches(arena, ana, 2500)), 2500, percent)


def test_gear_comes_worn_and_now_and_then_enchanted(work):
    ranks = [{"level": level, "percent": 100} for level in range(5)]
    fishing = {"ranks": ranks, "treasures": [{"item": "GOLDEN_SWORD"}]}
    arena, ana = work({"fishing": fishing}, steady=True, FISHING=4)
    swords = catches(arena, ana, 4000)
    assert {sword.wear for sword in swords} == set(range(max_durability(Item("GOLDEN_SWORD"))))
    drawn = [(name, level) for sword in swords for name, level in sword.enchantments.items()]
    assert {level for name, level in drawn if name == "SHARPNESS"} == {1, 2, 3, 4, 5}
    assert_rate(sum(name == "LOOTING" for name, _ in drawn), 4000, 10 * 5 / 15)
    assert not any(name in ("PROTECTION", "FORTUNE") for name, _ in drawn)
    assert not any({"SHARPNESS", "SMITE"} <= sword.enchantments.keys() for sword in swords)


def test_a_cancelled_catch_gives_nothing(work):
    class Bailiff:
        @hookimpl(trylast=True)
        def before_catch(self, catch):
            catch.cancel()

    arena, ana = work(plugins=[Bailiff])
    assert (ana.fish(), xp(arena, "FISHING")) == ([], 0)


@pytest.mark.parametrize(("level", "loot"), [(499, []), (500, [Item("PORKCHOP")])])
def test_shake_comes_at_500_and_costs_the_mob_one_health(work, level, loot):
    arena, ana = work(FISHING=level)
    pig = still(arena, "PIG")
    arena.send(MobReeled(ana.id, pig.id))
    assert (ana.loot, pig.health) == (loot, 10 - len(loot))
    assert all(drop.location == pig.location for drop in arena.effects(ItemGranted))
    assert (xp(arena, "FISHING"), xp(arena, "SWORDS")) == (0, 0)


@pytest.mark.parametrize(
    ("mob", "percents"),
    [
        ("BLAZE", {"1 BLAZE_ROD": 100}),
        ("SPIDER", {"1 STRING": 51, "1 SPIDER_EYE": 49}),
        ("CAVE_SPIDER", {"1 STRING": 51, "1 SPIDER_EYE": 49}),
        ("CHICKEN", {"1 EGG": 34, "1 CHICKEN": 33, "1 FEATHER": 33}),
        ("COW", {"1 BEEF": 51, "1 LEATHER": 49}),
        ("MOOSHROOM", {"3 RED_MUSHROOM": 34, "1 BEEF": 33, "1 LEATHER": 32, "1 MUSHROOM_STEW": 1}),
        ("CREEPER", {"1 GUNPOWDER": 100}),
        ("ENDERMAN", {"1 ENDER_PEARL": 100}),
        ("GHAST", {"1 GHAST_TEAR": 51, "1 GUNPOWDER": 49}),
        ("MAGMA_CUBE", {"1 MAGMA_CREAM": 100}),
        ("SKELETON", {"3 ARROW": 51, "1 BONE": 49}),
        ("SLIME", {"1 SLIME_BALL": 100}),
        ("SNOW_GOLEM", {"5 SNOWBALL": 100}),
        ("SQUID", {"1 INK_SAC": 100}),
        ("ZOMBIE", {"1 ROTTEN_FLESH": 100}),
        ("ZOMBIFIED_PIGLIN", {"1 GOLD_NUGGET": 51, "1 ROTTEN_FLESH": 49}),
        ("VILLAGER", {}),
    ],
)
def test_a_shaken_mob_always_drops_one_of_its_row(work, mob, percents):
    arena, ana = work(FISHING=500)
    reels = 400 if len(percents) > 1 else 10
    arena.send(*[MobReeled(ana.id, still(arena, mob, health=1000).id)] * reels)
    drops = Counter(f"{item.amount} {item.material}" for item in ana.loot)
    assert (drops.keys(), drops.total()) == (percents.keys(), reels if percents else 0)
    for drop, percent in percents.items():
        assert_rate(drops[drop], reels, percent)


def test_a_sheep_gives_one_to_six_of_its_wool_unless_it_is_shorn(work):
    arena, ana = work(FISHING=500)
    sheep = still(arena, "SHEEP", health=1000)
    arena.send(*[MobReeled(ana.id, sheep.id, "LIME_WOOL")] * 60, MobReeled(ana.id, sheep.id))
    assert {(it.material, it.amount) for it in ana.loot} == {("LIME_WOOL", n) for n in range(1, 7)}
    assert (len(ana.loot), arena.effects(Shorn)) == (60, [Shorn(sheep.id)] * 60)


def test_a_shake_that_does_not_land_drops_nothing(work):
    class Sanctuary:
        @hookimpl
        def is_damage_vetoed(self):
            return True

    arena, ana = work(plugins=[Sanctuary], FISHING=500)
    arena.send(MobReeled(ana.id, still(arena, "PIG").id))
    assert ana.loot == []
