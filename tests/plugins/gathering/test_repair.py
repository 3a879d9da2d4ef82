import pytest

from mobwright import BlockUsed, Equipment, Equipped, HandChanged, Item
from mobwright.plugins.gathering.settings.repair import RepairSettings
from tests.plugins.gathering.trials import assert_rate, join, told, xp

STOCK = tuple(Item(name, 64) for name in ("IRON_INGOT", "STRING"))
FRACTION = {"repair": {"mode": "fraction"}}
PERCENTS = [
    ("IRON_HELMET", 20),
    ("IRON_CHESTPLATE", 13),
    ("IRON_LEGGINGS", 15),
    ("IRON_BOOTS", 25),
    ("IRON_AXE", 33),
    ("IRON_SHOVEL", 100),
    ("IRON_PICKAXE", 33),
    ("IRON_SWORD", 50),
    ("IRON_HOE", 50),
    ("BOW", 33),
    ("FISHING_ROD", 50),
    ("SHEARS", 50),
]


def attempts(arena, ana, item, count):
    """What the item is after each of so many attempts."""
    click = BlockUsed(ana.id, arena.at((3, 0, 0)), "IRON_BLOCK", STOCK)
    arena.send(*[Equipped(ana.id, Equipment(main_hand=item)), click] * count)
    return [change.after for change in arena.effects(HandChanged)]


@pytest.mark.parametrize(("item", "percent"), PERCENTS)
def test_an_attempt_mends_all_at_the_items_chance_or_else_nothing(work, item, percent):
    arena, ana = work(steady=True, REPAIR=100)
    wears = [after.wear for after in attempts(arena, ana, Item(item, wear=50), 400)]
    assert len(wears) == 400
    assert set(wears) <= {0, 50}
    assert_rate(wears.count(0), 400, percent)
    # A sample of this size cannot tell 13% from 15%.
    assert RepairSettings().kind_of(item).percent == percent


@pytest.mark.parametrize(
    ("item", "material", "paid"),
    [
        ("WOODEN_SHOVEL", "BIRCH_PLANKS", 4),
        ("STONE_SHOVEL", "COBBLESTONE", 4),
        ("IRON_SHOVEL", "IRON_INGOT", 7),
        ("DIAMOND_SHOVEL", "DIAMOND", 7),
    ],
)
def test_a_repair_uses_one_material_and_pays_by_the_durability(work, item, material, paid):
    arena, ana = work(REPAIR=300)
    worn = Item(item, wear=50, worn_out=True)
    ana.repair(worn, [Item("DIRT"), Item(material, 5)])
    assert arena.effects(HandChanged) == [HandChanged(ana.id, worn, Item(item), material)]
    assert (ana.player.equipment.main_hand, xp(arena, "REPAIR")) == (Item(item), paid)


@pytest.mark.parametrize(
    ("item", "protection", "level"),
    [
        ("IRON_SWORD", 0, 100),
        ("GOLDEN_BOOTS", 0, 100),
        ("BOW", 0, 100),
        ("FISHING_ROD", 0, 100),
        ("DIAMOND_HELMET", 9, 300),
        ("DIAMOND_HELMET", 10, 700),
        ("LEATHER_BOOTS", 10, 700),
    ],
)
def test_better_gear_needs_a_higher_level(work, item, protection, level):
    arena, ana = work(REPAIR=level - 1)
    ana.repair(Item(item, wear=5, enchantments={"PROTECTION": protection}))
    assert arena.effects(HandChanged) == []
    assert f"needs Repair {level}, and yours is {level - 1}" in told(ana)[0]
    arena.command(f"/mmoedit ana repair {level}")
    ana.repair()
    assert len(arena.effects(HandChanged)) == 1


@pytest.mark.parametrize("item", ["WOODEN_AXE", "STONE_SWORD", "LEATHER_HELMET"])
def test_a_beginner_may_try_wood_stone_and_leather(work, item):
    arena, ana = work()
    ana.repair(Item(item, wear=5))
    assert len(arena.effects(HandChanged)) == 1


@pytest.mark.parametrize(
    ("item", "reason"),
    [
        (Item("NETHERITE_SWORD", wear=5), "cannot be repaired here"),
        (Item("STONE_SWORD", wear=5), "you need cobblestone"),
        (Item("IRON_SWORD"), "needs no repair"),
        (Item("IRON_SWORD", 2, wear=5), "a stack"),
    ],
)
def test_a_refusal_uses_nothing(work, item, reason):
    arena, ana = work(REPAIR=1000)
    ana.repair(item, STOCK)
    assert (arena.effects(HandChanged), [reason in line for line in told(ana)]) == ([], [True])


def test_another_block_is_no_anvil_and_building_against_one_is_silent(work):
    arena, ana = work(REPAIR=1000)
    ana.equip(Item("IRON_SHOVEL", wear=5))
    arena.send(BlockUsed(ana.id, arena.at((3, 0, 0)), "GOLD_BLOCK", STOCK))
    ana.repair(Item("DIRT"))
    assert (arena.effects(HandChanged), told(ana)) == ([], [])


@pytest.mark.parametrize(
    ("level", "percent"),
    [(99, 0), (100, 10), (249, 10), (250, 20), (499, 20), (500, 70), (749, 70), (750, 90)],
)
def test_each_enchantment_is_kept_at_the_levels_chance(work, level, percent):
    arena, ana = work({"repair": {"families": {"iron": {"level": 0}}}}, steady=True, REPAIR=level)
    enchantments = {"EFFICIENCY": 5, "UNBREAKING": 3, "FORTUNE": 2}
    mended = attempts(arena, ana, Item("IRON_SHOVEL", wear=5, enchantments=enchantments), 300)
    assert all(item.enchantments.items() <= enchantments.items() for item in mended)
    assert_rate(sum(len(item.enchantments) for item in mended), 900, percent)
    assert f"Each enchantment is kept: {percent}%" in ana.command("/repair")


def test_a_vip_keeps_every_enchantment_and_a_mere_operator_does_not(work):
    arena, _ = work()
    vip = join(arena, "vip", permissions=["mcmmo.bypass.arcanebypass"])
    operator = join(arena, "op", operator=True)
    for player in (vip, operator):
        player.repair(Item("WOODEN_SHOVEL", wear=5, enchantments={"EFFICIENCY": 5}))
    assert vip.player.equipment.main_hand.enchantments == {"EFFICIENCY": 5}
    assert operator.player.equipment.main_hand.enchantments == {}
    assert told(operator)[-1] == "It lost efficiency."


@pytest.mark.parametrize(
    ("item", "level", "wears", "doubled_percent"),
    [
        # 240 / 8 = 30, times 1.2.
        ("IRON_CHESTPLATE", 100, (164, 128), 10),
        # 250 / 3 = 83, times 1.5; twice that is more than the damage.
        ("IRON_PICKAXE", 250, (76, 0), 25),
        ("IRON_CHESTPLATE", 4000, (110, 20), 100),
    ],
)
def test_in_fraction_mode_an_attempt_mends_a_share(work, item, level, wears, doubled_percent):
    arena, ana = work(FRACTION, steady=True, REPAIR=level)
    left = [after.wear for after in attempts(arena, ana, Item(item, wear=200), 300)]
    assert set(left) <= set(wears)
    assert_rate(left.count(wears[1]), 300, doubled_percent)


def test_an_operator_can_list_netherite(work):
    family = {"level": 5, "materials": ["NETHERITE_INGOT"], "items": {"NETHERITE_SHOVEL": 2}}
    arena, ana = work({"repair": {"families": {"netherite": family}}}, REPAIR=5)
    ana.repair(Item("NETHERITE_SHOVEL", wear=100))
    assert (ana.player.equipment.main_hand.wear, xp(arena, "REPAIR")) == (0, 100)
