"""A temporary block pays nothing, and gives back what lay under it whatever befalls it."""

import pytest

from mobwright import (
    BlockChanged,
    BlockFell,
    BlockSet,
    BlocksPushed,
    LabourCancelled,
    Location,
    Vec,
)
from tests.packs import lua_pack, pack, power

SPOT = Location("world", 5, 70, 5)
EAST = Vec(1, 0, 0)
STAIRS = "minecraft:oak_stairs[facing=east]"
ORE = {"action": "PLACE_BLOCK", "material": "IRON_ORE"}
ORE["Target"] = {"targetType": "LOCATION", "location": "world,5,70,5"}


def scripted(**keys):
    actions = [ORE | keys]
    return pack(
        ai=False, eliteScript={"Ore": {"Events": ["EliteMobSpawnEvent"], "Actions": actions}}
    )


def lua(call):
    return lua_pack(power(on_spawn=f"context.world:{call}"))


@pytest.fixture
def quarry(make_arena):
    def start(files=None):
        arena = make_arena(files, disable=["advanced_combat", "class_loot", "dungeons"])
        ana = arena.join("ana")
        arena.command("/mmoedit ana all 1000")
        if files:
            arena.spawn("boss")
            arena.advance(2)
        return arena, ana, arena.game.blocks

    return start


@pytest.mark.parametrize(
    "files", [scripted(duration=99), lua("place_temporary_block(5, 70, 5, 'IRON_ORE', 99)")]
)
def test_breaking_one_is_undone_with_its_drops_and_pays_nothing(quarry, files):
    arena, ana, blocks = quarry(files)
    assert (ana.mine("IRON_ORE", SPOT), ana.xp_gained("MINING")) == ([], 0)
    assert arena.effects(LabourCancelled) == [LabourCancelled(ana.id, SPOT, "mobwright")]
    assert (arena.effects(BlockSet)[-1], blocks.is_temporary(SPOT)) == (
        BlockSet(SPOT, "AIR"),
        False,
    )


@pytest.mark.parametrize(("placed", "xp"), [(False, 1), (True, 0)])
def test_what_comes_back_after_a_break_is_as_natural_as_it_was(quarry, placed, xp):
    _, ana, blocks = quarry()
    ana.place("GOLD_ORE", SPOT) if placed else blocks.place(SPOT, "GOLD_ORE")
    blocks.place(SPOT, "CLAY", 50)
    ana.dig("CLAY", SPOT)
    assert (blocks.material(SPOT), ana.xp_gained("EXCAVATION")) == ("GOLD_ORE", 0)
    ana.mine("GOLD_ORE", SPOT)
    assert ana.xp_gained("MINING") == xp


@pytest.mark.parametrize("lives", [(5, 20), (20, 5), (5, 20, 10)])
def test_under_a_stack_the_first_block_comes_back_with_its_state(quarry, lives):
    arena, _, blocks = quarry()
    blocks.place(SPOT, "OAK_STAIRS", data=STAIRS)
    for material, ticks in zip(("ICE", "AIR", "COBWEB"), lives, strict=False):
        blocks.place(SPOT, material, ticks)
    arena.advance(lives[-1] - 1)
    assert blocks.is_temporary(SPOT)
    arena.advance(30)
    assert arena.effects(BlockSet)[len(lives) + 1 :] == [BlockSet(SPOT, "OAK_STAIRS", STAIRS)]


@pytest.mark.parametrize(("under", "left"), [("CHEST", "CHEST"), ("AIR", "DIRT")])
def test_nobody_builds_where_a_block_is_to_come_back(quarry, under, left):
    arena, ana, blocks = quarry()
    blocks.place(SPOT, under)
    blocks.place(SPOT, "WATER", 10)
    ana.place("DIRT", SPOT)
    arena.advance(10)
    assert (blocks.material(SPOT), bool(arena.effects(LabourCancelled))) == (left, under != "AIR")


@pytest.mark.parametrize("becomes", ["AIR", "WATER", "ICE"])
def test_one_that_melts_or_is_blown_up_still_gives_back(quarry, becomes):
    arena, _, blocks = quarry()
    blocks.place(SPOT, "CHEST")
    blocks.place(SPOT, "ICE", 10)
    arena.send(BlockChanged(SPOT, becomes))
    arena.advance(10)
    assert blocks.material(SPOT) == "CHEST"


@pytest.mark.parametrize(
    ("move", "end"),
    [
        (BlocksPushed((SPOT,), EAST), SPOT + EAST),
        (BlockFell(SPOT, SPOT.shifted(y=-6)), SPOT.shifted(y=-6)),
    ],
)
@pytest.mark.parametrize("dug", [False, True])
def test_one_that_moves_stays_temporary_and_leaves_the_mark_under_it(quarry, move, end, dug):
    arena, ana, blocks = quarry()
    ana.place("GOLD_ORE", SPOT)
    blocks.place(SPOT, "SAND", 10)
    arena.send(move)
    assert (blocks.material(SPOT), blocks.material(end)) == ("AIR", "SAND")
    if dug:
        ana.dig("SAND", end)
    arena.advance(10)
    assert (blocks.material(SPOT), blocks.material(end)) == ("GOLD_ORE", "AIR")
    ana.mine("GOLD_ORE", SPOT)
    assert (ana.loot, ana.xp_gained("MINING"), ana.xp_gained("EXCAVATION")) == ([], 0, 0)


def test_one_that_outlives_its_time_in_the_air_goes_when_it_has_landed(quarry):
    arena, _, blocks = quarry()
    blocks.place(SPOT, "GRAVEL", 2)
    arena.advance(15)
    arena.send(BlockFell(SPOT, end := SPOT.shifted(y=-6)))
    arena.advance(20)
    assert arena.effects(BlockSet)[-1] == BlockSet(end, "AIR")


def test_temporary_cactus_on_a_real_one_is_not_counted(quarry):
    _, ana, blocks = quarry()
    blocks.place(SPOT.shifted(y=1), "CACTUS", 50)
    ana.harvest("CACTUS", SPOT, stacked=1)
    assert ana.xp_gained("HERBALISM") == 1


def test_a_host_that_closes_gives_everything_back(quarry):
    arena, _, blocks = quarry()
    blocks.place(SPOT, "CHEST")
    blocks.place(SPOT, "ICE", 1000)
    arena.restart()
    assert arena.effects(BlockSet)[-1] == BlockSet(SPOT, "CHEST")


@pytest.mark.parametrize(
    "files",
    [
        scripted(),
        lua("set_block_at(5, 70, 5, 'IRON_ORE')"),
        lua("spawn_falling_block_at_location({x = 5.5, y = 65, z = 5.5}, 'IRON_ORE')"),
        pack(ai=False, onSpawnBlockStates=["5,6,5/minecraft:iron_ore"]),
    ],
)
def test_a_lasting_block_of_a_boss_pays_as_one_that_a_player_placed(quarry, files):
    arena, ana, _ = quarry(files)
    arena.advance(20)
    (ore,) = arena.effects(BlockSet)
    assert (ana.mine("IRON_ORE", ore.location), ana.xp_gained("MINING")) == ([], 0)
    assert arena.effects(LabourCancelled) == []
