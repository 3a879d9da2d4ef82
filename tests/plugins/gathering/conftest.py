import json

import pytest

from tests.packs import pack
from tests.plugins.gathering.trials import SteadyLevels, join

UNRELATED = ["advanced_combat", "class_loot", "dungeons"]
"""Left out because they take most of the time that an arena needs to start."""


@pytest.fixture
def work(make_arena):
    """An arena with these keys in gathering.yml, and a player with these levels and no armour.

    If she is `steady` she gains no XP, so that a sample is all of one level.
    """

    def start(settings=None, *, files=None, steady=False, plugins=(), options=None, **levels):
        files = {"gathering.yml": json.dumps(settings or {}), **(files or {})}
        plugins = [*plugins, *([SteadyLevels] if steady else [])]
        options = {"disable": UNRELATED, **(options or {})}
        arena = make_arena(pack(ai=False) | files, plugins=plugins, **options)
        return arena, join(arena, "ana", **levels)

    return start
