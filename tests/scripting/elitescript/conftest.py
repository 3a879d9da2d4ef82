import pytest

from tests.scripting.elitescript.scripts import HIT, script, scripted


@pytest.fixture
def stage(make_arena):
    """A boss with these scripts, and Ana 2 blocks east of it. `others` are more players' places."""

    def start(scripts, *, at=(2, 0, 0), others=(), files=None, faults=False, seed=0, **keys):
        arena = make_arena(scripted(scripts, files, **keys), allow_script_faults=faults, seed=seed)
        ana = arena.join("ana", level=25, at=at)
        rest = [arena.join(f"p{n}", level=25, at=place) for n, place in enumerate(others)]
        return arena, arena.spawn("boss"), ana, *rest

    return start


@pytest.fixture
def cast(stage):
    """As `stage`, once Ana's hit has set off one script with these actions."""

    def start(*actions, zone=None, also=None, **options):
        sections = {"Zone": zone} if zone else {}
        arena, boss, ana, *rest = stage(
            {"Main": script(*actions, on=HIT, **sections), **(also or {})}, **options
        )
        ana.hit(boss, 1)
        return arena, boss, ana, *rest

    return start
