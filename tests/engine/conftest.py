import pytest

from tests.packs import pack


@pytest.fixture
def scene(make_arena):
    """An arena, its boss (level 25, 70 health, no AI unless asked) and a level 25 player."""

    def start(files=None, *, at=(2, 0, 0), plugins=(), equipment=None, seed=0, **keys):
        arena = make_arena(pack(files, **{"ai": False, **keys}), plugins=plugins, seed=seed)
        ana = arena.join("ana", level=25, at=at, equipment=equipment)
        return arena, arena.spawn("boss"), ana

    return start
