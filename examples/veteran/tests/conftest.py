import pytest

from mobwright_veteran.service import ServiceRecord


@pytest.fixture
def veteran():
    """Joins a player of level 10 who has won so many dungeons."""

    def join(arena, victories):
        ana = arena.join("ana", level=10)
        arena.game.profiles.put(ana.player, ServiceRecord(victories))
        return ana

    return join
