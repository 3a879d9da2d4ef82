import pytest

from tests.packs import pack


@pytest.fixture
def duel(make_arena):
    """A boss that has one built-in power, and a player of its level 2 blocks east of it.

    The boss has 7,000 health. It has AI, but cannot walk and does not attack unless a test has it.
    In `practice` all damage lands in full, but nobody dies.
    """

    def start(power, *, files=None, seed=0, at=(2, 0, 0), practice=False, **keys):
        harmless = {"entityType": "VILLAGER", "neutral": True, "movementSpeedAttribute": 0}
        keys = {**harmless, "healthMultiplier": 100, "powers": [f"{power}.yml"], **keys}
        arena = make_arena(pack(files, **keys), seed=seed, practice=practice)
        ana = arena.join("ana", level=25, at=at)
        return arena, arena.spawn("boss"), ana

    return start
