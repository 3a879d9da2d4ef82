import pytest

from mobwright import Profile, Record, total_xp_for_level
from tests.packs import pack


@pytest.fixture
def hunt(make_arena):
    """An arena whose boss has these keys, and a player with these skills and all others at 1."""

    def start(skills=None, files=None, *, plugins=(), permissions=(), short_by=0, **keys):
        arena = make_arena(pack(files, ai=False, **keys), plugins=plugins)
        totals = {
            name: total_xp_for_level(level) - short_by for name, level in (skills or {}).items()
        }
        profile = Profile({"skills": Record(1, {"totals": totals})})
        return arena, arena.join("ana", profile=profile, permissions=permissions)

    return start
