from collections import Counter

import pytest

from mobwright import BlockBreak, BlockBroken, GameMode, GameModeChanged, Item, ItemGranted
from tests.plugins.gathering.trials import assert_rate, xp

SOIL = {"DIRT", "GRASS_BLOCK", "MYCELIUM"}
SEVEN = SOIL | {"SAND", "GRAVEL", "CLAY", "SOUL_SAND"}
TREASURES = [
    (25, 5, {"GLOWSTONE_DUST"}, SOIL | {"SAND"}),
    (75, 10, {"GUNPOWDER"}, {"GRAVEL"}),
    (150, 5, {"SLIME_BALL"}, {"CLAY"}),
    (175, 10, {"BONE"}, {"GRAVEL"}),
    (250, 1, {"EGG"}, {"GRASS_BLOCK"}),
    (250, 0.05, {"MUSIC_DISC_13", "MUSIC_DISC_CAT"}, SEVEN),
    (250, 0.1, {"APPLE"}, {"GRASS_BLOCK", "MYCELIUM"}),
    (250, 5, {"STRING"}, {"CLAY"}),
    (350, 1.33, {"COCOA_BEANS"}, SOIL),
    (350, 0.13, {"DIAMOND"}, SEVEN),
    (500, 0.5, {"RED_MUSHROOM"}, SOIL),
    (500, 0.1, {"BUCKET", "CLOCK"}, {"CLAY"}),
    (500, 0.5, {"BROWN_MUSHROOM"}, SOIL),
    (650, 0.1, {"SOUL_SAND"}, {"SAND"}),
    (750, 0.5, {"CAKE"}, SEVEN),
    (750, 0.5, {"COBWEB"}, {"CLAY"}),
    (850, 0.5, {"NETHERRACK"}, {"GRAVEL"}),
]
ROCKS = "STONE SANDSTONE MOSSY_COBBLESTONE NETHERRACK GLOWSTONE OBSIDIAN END_STONE DEEPSLATE"
ORES = "COAL IRON GOLD REDSTONE LAPIS DIAMOND EMERALD DEEPSLATE_COPPER"
PLANTS = "MELON PUMPKIN RED_MUSHROOM BROWN_MUSHROOM POPPY DANDELION VINE LILY_PAD CACTUS SUGAR_CANE"
CROPS = {"WHEAT": 7, "CARROTS": 7, "POTATOES": 7, "NETHER_WART": 3, "COCOA": 2, "BEETROOTS": 3}


@pytest.mark.parametrize(
    ("skill", "verb", "each", "blocks"),
    [
        ("EXCAVATION", "dig", 2, [*sorted(SEVEN), "MUD"]),
        ("MINING", "mine", 1, [*ROCKS.split(), *(f"{ore}_ORE" for ore in ORES.split())]),
        ("WOODCUTTING", "chop", 1, ["OAK_LOG", "SPRUCE_LOG", "BIRCH_LOG", "JUNGLE_LOG"]),
        ("HERBALISM", "harvest", 1, [*PLANTS.split(), *CROPS]),
    ],
)
def test_each_block_pays_its_skill_and_no_other(work, skill, verb, each, blocks):
    arena, ana = work()
    for count, block in enumerate(blocks, 1):
        assert getattr(ana, verb)(block) == []
        assert xp(arena, skill) == count * each, block
    skills = arena.game.gathering.skills
    assert sum(xp(arena, any_skill) for any_skill in skills) == len(blocks) * each


@pytest.mark.parametrize(
    ("tool", "block"),
    [
        ("IRON_PICKAXE", "DIRT"),
        ("IRON_SHOVEL", "STONE"),
        ("IRON_PICKAXE", "OAK_LOG"),
        (None, "OAK_LOG"),
        ("IRON_PICKAXE", "COBBLESTONE"),
        ("IRON_AXE", "OAK_LEAVES"),
    ],
)
def test_the_wrong_tool_or_block_pays_nothing(work, tool, block):
    arena, ana = work(MINING=1000, WOODCUTTING=1000, EXCAVATION=1000)
    ana.equip(tool and Item(tool))
    assert ana.harvest(block) == []
    assert [xp(arena, skill) for skill in ("MINING", "WOODCUTTING", "EXCAVATION")] == [0, 0, 0]


@pytest.mark.parametrize(("level", "percent"), [(0, 0), (100, 10), (600, 60), (1000, 100)])
@pytest.mark.parametrize(
    ("skill", "block", "tool"),
    [
        ("MINING", "STONE", "IRON_PICKAXE"),
        ("WOODCUTTING", "OAK_LOG", "IRON_AXE"),
        ("HERBALISM", "WHEAT", "STICK"),
    ],
)
def test_each_level_adds_a_tenth_of_a_percent_of_double_drops(
    work, skill, block, tool, level, percent
):
    arena, ana = work(steady=True, **{skill: level})
    broken = BlockBroken(ana.id, arena.at((3, 0, 0)), block, Item(tool), (Item("APPLE"),), age=7)
    arena.send(*[broken] * 600)
    assert_rate(len(ana.loot), 600, percent)


def test_fortune_three_at_level_1000_gives_up_to_eight_diamonds_and_one_xp(work):
    arena, ana = work(MINING=1000)
    ana.equip(Item("DIAMOND_PICKAXE", enchantments={"FORTUNE": 3}))
    doubled = {2 * ana.mine("DIAMOND_ORE")[0].amount for _ in range(40)}
    assert (doubled, xp(arena, "MINING")) == ({2, 4, 6, 8}, 40)
    assert arena.effects(ItemGranted)[0].location == arena.at((3, 0.5, 0))


def test_silk_touch_doubles_the_ore_and_a_weak_pickaxe_nothing(work):
    _, ana = work(MINING=5000)
    ana.equip(Item("IRON_PICKAXE", enchantments={"SILK_TOUCH": 1}))
    assert ana.mine("DIAMOND_ORE") == [Item("DIAMOND_ORE")]
    ana.equip(Item("WOODEN_PICKAXE"))
    assert ana.mine("DIAMOND_ORE") == []


@pytest.mark.long
def test_each_treasure_drops_from_its_blocks_at_its_chance(work):
    arena, ana = work(steady=True)
    digs, found = 60_000, {}
    reward = arena.game.gathering.skills["EXCAVATION"].reward
    for block in sorted(SEVEN):
        known, shovel = len(ana.loot), Item("IRON_SHOVEL")
        dug = BlockBreak(
            player=ana.player, location=arena.at((3, 0, 0)), material=block, tool=shovel
        )
        for _ in range(digs):
            reward(dug, 850)
        found[block] = Counter(item.material for item in ana.loot[known:])
    for _, percent, items, blocks in TREASURES:
        assert {block for block in SEVEN if items & found[block].keys()} == blocks
        assert all(any(found[block][item] for block in blocks) for item in items)
        wins = sum(found[block][item] for block in blocks for item in items)
        assert_rate(wins, digs * len(blocks), percent)


def test_each_treasure_is_listed_with_its_chance_from_its_level(work):
    arena, ana = work()
    for level, percent, items, _ in TREASURES:
        line = " or ".join(sorted(items)).replace("_", " ").capitalize() + f": {percent}%"
        for tried in (level - 1, level):
            arena.command(f"/mmoedit ana excavation {tried}")
            assert (line in ana.command("/excavation")) == (tried == level), line


def test_rows_roll_on_their_own_from_their_level_and_add_no_xp(work):
    rows = [
        {"level": level, "percent": 100, "items": [item], "blocks": ["SAND"]}
        for level, item in ((24, "BONE"), (25, "EGG"), (26, "CAKE"))
    ]
    arena, ana = work({"excavation": {"treasures": rows}}, EXCAVATION=25)
    assert (ana.dig("SAND"), xp(arena, "EXCAVATION")) == ([Item("BONE"), Item("EGG")], 2)


@pytest.mark.parametrize(("crop", "ripe_age"), CROPS.items())
def test_a_planted_crop_pays_once_it_is_ripe(work, crop, ripe_age):
    arena, ana = work()
    ana.place(crop)
    ana.harvest(crop, age=ripe_age - 1)
    assert xp(arena, "HERBALISM") == 0
    ana.place(crop)
    ana.harvest(crop, age=ripe_age)
    assert xp(arena, "HERBALISM") == 1


@pytest.mark.parametrize(
    ("planted", "stacked", "paid"), [(False, 2, 3), (True, 2, 2), (True, 0, 0), (False, 5, 3)]
)
def test_a_cane_pays_for_up_to_three_grown_blocks(work, planted, stacked, paid):
    arena, ana = work(HERBALISM=1000)
    if planted:
        ana.place("SUGAR_CANE")
    assert ana.harvest("SUGAR_CANE", stacked=stacked) == [Item("SUGAR_CANE")] * paid
    assert xp(arena, "HERBALISM") == paid


def test_a_rider_harvests_for_nothing(work):
    arena, ana = work(HERBALISM=1000)
    arena.game.bodies.ride(ana.player, arena.game.spawns.entity("PIG", ana.player.location))
    assert (ana.harvest("WHEAT"), ana.harvest("MELON"), xp(arena, "HERBALISM")) == ([], [], 0)


def test_creative_mode_pays_nothing(work):
    arena, ana = work(MINING=1000)
    arena.send(GameModeChanged(ana.id, GameMode.CREATIVE))
    assert (ana.mine(), xp(arena, "MINING")) == ([], 0)
