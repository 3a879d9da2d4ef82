import pytest

from tests.plugins.dungeons.crypt import OTHERS, crypt, gather


@pytest.fixture
def camp(make_arena):
    """An arena with the crypt, and a party outside it."""

    def make(size=2, files=None, *, plugins=(), disable=OTHERS, seed=0, **keys):
        arena = make_arena(crypt(files, **keys), plugins=plugins, disable=disable, seed=seed)
        return arena, gather(arena, size)

    return make
