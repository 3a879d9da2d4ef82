"""Worlds that the driver copies for a match. No plugin is needed for them."""

import pytest

from mobwright import (
    BlockBox,
    Blueprint,
    Content,
    DeletionWanted,
    Host,
    InputRefused,
    Location,
    RefusedError,
    WorldCopied,
    WorldDeleted,
)

HALL = Blueprint("hall")


@pytest.fixture
def arena(make_arena):
    return make_arena(disable=["dungeons", "advanced_combat", "class_loot", "gathering"])


def opened(arena, blueprint=HALL):
    matches = arena.game.matches
    world = matches.copy_world(blueprint, lambda news: matches.open(news.world))
    arena.advance(1)
    return matches.in_world(world)


def test_a_copy_is_numbered_one_above_the_highest_in_use(arena):
    first, second = opened(arena), opened(arena)
    arena.game.matches.close(first)
    arena.advance(601)
    assert (second.managed, opened(arena).world) == (True, "hall_3")
    assert arena.worlds.copies == ["hall_2", "hall_3"]


def test_rooms_are_built_in_their_order_and_bear_players(arena):
    rooms = (BlockBox("BRICKS", (2, 66, 2), (0, 64, 0)), BlockBox("AIR", (0, 66, 0), (0, 66, 0)))
    world = opened(arena, Blueprint("hall", rooms=rooms)).world
    ana = arena.join("ana", at=Location(world, 1.5, 68, 1.5))
    arena.advance(20)
    corners = [arena.game.blocks.material(Location(world, x, 66, x)) for x in (0, 2, 3)]
    assert (corners, ana.player.y) == (["AIR", "BRICKS", "AIR"], 67)
    with pytest.raises(RefusedError, match="not a block"):
        opened(arena, Blueprint("hall", rooms=(BlockBox("STICK", (0, 0, 0), (0, 0, 0)),)))


@pytest.mark.parametrize(
    ("rooms", "problem"),
    [
        ("['material=STICK:from=0,0,0:to=1,1,1']", "is not a block"),
        ("[{material: STONE, from: '0,0,0'}]", "is not 'material=STONE:from="),
        ("['material=STONE:from=0,0,0:to=999,0,999']", "past the limit of 500,000 blocks"),
    ],
)
def test_rooms_that_cannot_be_built_are_reported(rooms, problem):
    content = Content.from_texts({"content_packages/a.yml": f"contentType: HUB\nrooms: {rooms}"})
    assert [(it.line, problem in it.message) for it in content.diagnostics] == [(2, True)]
    assert content.packages["a.yml"].rooms == ()


def test_a_copy_that_is_revoked_or_gets_no_match_is_deleted_at_once(arena):
    answers, matches = [], arena.game.matches
    matches.revoke_copy(matches.copy_world(HALL, answers.append))
    matches.copy_world(HALL, answers.append)
    arena.advance(2)
    assert (answers, arena.worlds.copies) == ([WorldCopied("hall_2")], [])


def test_a_driver_that_never_answers_is_given_up_on_after_five_minutes():
    host, answers = Host(Content.bundled()), []
    host.game.matches.copy_world(HALL, answers.append)
    effects = [effect for _ in range(6000) for effect in host.step()]
    assert [news.failure for news in answers] == ["the server did not answer"]
    assert DeletionWanted("hall_1") in effects
    assert [type(it) for it in host.step([WorldDeleted("world")])] == [InputRefused]


def test_deletion_comes_after_600_ticks_and_is_retried_ever_more_slowly(arena):
    arena.worlds.deletion_failure = "it is in use"
    arena.game.matches.close(opened(arena))
    arena.advance(3000)
    ticks = [tick for tick, _ in arena.timeline(DeletionWanted)]
    # Each failure takes a tick to be reported.
    assert ticks == [*(601 + 101 * attempt for attempt in range(12)), 1712 + 1201]
    assert arena.log == ["hall_1 could not be deleted yet: it is in use"]


def test_a_shutdown_sends_everyone_home_and_deletes_at_once(arena):
    ana, match = arena.join("ana"), opened(arena)
    arena.game.matches.admit(match, [ana.player])
    ana.move_to(Location("hall_1", 0, 64, 0))
    arena.restart()
    assert (ana.player.world, arena.effects(DeletionWanted)) == (
        "world",
        [DeletionWanted("hall_1")],
    )
