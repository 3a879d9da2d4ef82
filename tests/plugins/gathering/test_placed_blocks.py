import pytest

from mobwright import (
    BlockFell,
    BlockFormed,
    BlockPlaced,
    BlocksGrew,
    BlocksPushed,
    Chunk,
    ChunkLoaded,
    ChunkUnloaded,
    Item,
    LabourCancelled,
    Location,
    MemoryStorage,
    Save,
    Vec,
    hookimpl,
)
from tests.plugins.gathering.trials import join, xp

EDGE = Location("world", -1, 70, 15)
EAST = Vec(1, 0, 0)


def test_a_placed_block_pays_nothing_and_breaking_it_clears_the_mark(work):
    arena, ana = work(MINING=1000)
    ana.place("IRON_ORE")
    assert (ana.mine("IRON_ORE"), xp(arena, "MINING")) == ([], 0)
    assert (ana.mine("IRON_ORE"), xp(arena, "MINING")) == ([Item("RAW_IRON")], 1)


def test_a_mark_holds_for_one_block_of_one_world(work):
    arena, ana = work()
    ana.place("STONE", EDGE)
    near = [EDGE.shifted(*way) for way in ((16, 0, 0), (0, 1, 0), (0, 0, -1), (-1, 0, 0))]
    for place in (*near, EDGE.in_world("nether"), EDGE.shifted(0.9, 0.9, 0.9)):
        ana.mine("STONE", place)
    assert xp(arena, "MINING") == 5


@pytest.mark.parametrize("crash", [False, True])
@pytest.mark.parametrize("slow", [False, True])
def test_ore_that_was_placed_and_pushed_pays_nothing_after_a_restart(work, crash, slow):
    arena, ana = work(options={"storage": MemoryStorage(slow=slow)})
    arena.advance(2)
    arena.command("/mmoedit ana mining 1000")
    ana.place("DIAMOND_ORE", EDGE)
    arena.send(BlocksPushed((EDGE,), EAST))
    arena.advance(2)

    arena = arena.restart(crash=crash)
    ana = join(arena, "ana")
    arena.advance(2)
    ana.mine("DIAMOND_ORE", EDGE + EAST)
    arena.advance(2)
    assert (ana.loot, xp(arena, "MINING")) == ([], 0)
    ana.mine("DIAMOND_ORE", EDGE)
    arena.advance(2)
    assert (ana.loot, xp(arena, "MINING")) == ([Item("DIAMOND")], 1)


def test_a_piston_marks_a_whole_row_of_natural_blocks(work):
    arena, ana = work()
    arena.send(BlocksPushed((EDGE, EDGE + EAST, EDGE + EAST * 2), EAST))
    for step in (1, 2, 3):
        ana.mine("STONE", EDGE + EAST * step)
    assert xp(arena, "MINING") == 0


@pytest.mark.parametrize(("placed", "paid"), [(True, 0), (False, 2)])
def test_a_mark_follows_falling_sand(work, placed, paid):
    arena, ana = work()
    if placed:
        ana.place("SAND", EDGE)
    arena.send(BlockFell(EDGE, EDGE.shifted(y=-6)))
    ana.dig("SAND", EDGE.shifted(y=-6))
    assert xp(arena, "EXCAVATION") == paid


def test_sand_that_is_placed_while_the_last_is_still_falling_is_marked_too(work):
    arena, ana = work()
    ana.place("SAND", EDGE)
    ana.place("SAND", EDGE)
    landings = [EDGE.shifted(y=-6), EDGE.shifted(y=-5), EDGE.shifted(40, -6)]
    arena.send(*(BlockFell(EDGE, landing) for landing in landings))
    for landing in landings:
        ana.dig("SAND", landing)
    assert xp(arena, "EXCAVATION") == 0


def test_a_grown_tree_is_natural_and_stone_from_lava_is_not(work):
    arena, ana = work()
    ana.place("OAK_LOG", EDGE)
    arena.send(BlocksGrew((EDGE,)), BlockFormed(EDGE + EAST, "STONE"))
    ana.chop("OAK_LOG", EDGE)
    ana.mine("STONE", EDGE + EAST)
    assert (xp(arena, "WOODCUTTING"), xp(arena, "MINING")) == (1, 0)


@pytest.mark.parametrize("order", [{"tryfirst": True}, {"trylast": True}])
def test_of_nine_breaks_with_eight_cancelled_one_pays(work, order):
    class Warden:
        refusals = 8

        @hookimpl(**order)
        def before_block_break(self, block):
            self.refusals -= 1
            if self.refusals >= 0:
                block.cancel()

    arena, ana = work(plugins=[Warden], MINING=1000)
    assert [ana.mine("GOLD_ORE") for _ in range(9)] == [[]] * 8 + [[Item("RAW_GOLD")]]
    assert xp(arena, "MINING") == 1
    assert [undone.by for undone in arena.effects(LabourCancelled)] == ["warden"] * 8


def test_a_cancelled_break_or_placement_changes_no_mark(work):
    class Warden:
        on = False

        @hookimpl
        def before_block_break(self, block):
            block.cancelled = self.on

        @hookimpl
        def before_block_place(self, block):
            block.cancelled = self.on

    arena, ana = work(plugins=[warden := Warden()])
    ana.place("STONE")
    warden.on = True
    ana.mine("STONE")
    ana.place("OAK_LOG", EDGE)
    warden.on = False
    ana.mine("STONE")
    ana.chop("OAK_LOG", EDGE)
    assert (xp(arena, "MINING"), xp(arena, "WOODCUTTING")) == (0, 1)


def test_memory_follows_the_loaded_chunks(work):
    arena, ana = work()
    places = [EDGE.shifted(x=16 * step) for step in range(50)]
    chunks = [Chunk.of(place) for place in places]
    other_pages = len(arena.game.archive)
    arena.send(*map(ChunkLoaded, chunks[:40]))
    assert len(arena.game.archive) == other_pages + 40
    arena.send(*(BlockPlaced(ana.id, place, "STONE") for place in places))
    assert len(arena.game.archive) == other_pages + 40
    arena.send(*map(ChunkUnloaded, chunks[:40]))
    assert len(arena.game.archive) == other_pages
    for place in places:
        ana.mine("STONE", place)
    assert xp(arena, "MINING") == 0


def test_a_chunk_with_no_marks_takes_no_room_in_storage(work):
    arena, ana = work()
    ana.place("STONE", EDGE)
    ana.mine("STONE", EDGE)
    ana.place("COBBLESTONE", EDGE)
    pages = [save.pages["placed_blocks"] for save in arena.effects(Save) if save.pages]
    assert [page["-1,0,world"] is None for page in pages] == [False, True]


def test_what_is_placed_while_the_skills_are_off_is_remembered(work):
    arena, ana = work({"skillSystemEnabled": False})
    ana.place("STONE")
    arena.reload({})
    ana.mine("STONE")
    ana.mine("STONE")
    assert xp(arena, "MINING") == 1
