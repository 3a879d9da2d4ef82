import attrs
import pytest

from mobwright import MemoryStorage, RefusedError, Save, stored


@stored("bells")
@attrs.frozen
class Bell:
    rings: int = 0


@pytest.fixture
def late(make_arena):
    return make_arena(storage=MemoryStorage(slow=True))


def ring(arena, name):
    archive = arena.game.archive
    archive.open(Bell, name, lambda bell: archive.put(Bell(bell.rings + 1), name))


def test_changes_that_wait_for_a_page_each_see_the_last(late):
    for _ in range(3):
        ring(late, "tower")
    assert late.game.archive.get(Bell, "tower") is None
    late.advance()
    assert late.game.archive.get(Bell, "tower") == Bell(3)


def test_a_page_that_is_closed_early_still_takes_its_changes(late):
    ring(late, "tower")
    late.game.archive.close(Bell, "tower")
    late.advance()
    assert late.game.archive.get(Bell, "tower") is None
    again = late.restart()
    ring(again, "tower")
    again.advance()
    assert again.game.archive.get(Bell, "tower") == Bell(2)


def test_a_page_that_is_not_open_cannot_be_replaced(arena):
    with pytest.raises(RefusedError, match="is not open"):
        arena.game.archive.put(Bell(1), "tower")


def test_a_page_that_is_back_at_its_default_is_deleted(arena):
    ring(arena, "tower")
    arena.game.archive.put(Bell(), "tower")
    assert arena.effects(Save)[-1].pages == {"bells": {"tower": None}}
