from pathlib import Path

import attrs
import pytest

from mobwright import Elite, Unsupported
from mobwright.testing import Arena, Fighter
from tests.packs import boss, lua_pack

PROBE = Path(__file__).with_name("probe.lua").read_text()
MINION = {
    "custombosses/minion.yml": boss(
        entityType="HUSK", level=10, ai=False, spawnMessage="Rise!", announcementPriority=1
    )
}


def probe_pack(lines, files=None, **keys):
    return lua_pack(PROBE.replace("-- LINES", lines), MINION | (files or {}), **keys)


@attrs.frozen
class Scene:
    arena: Arena
    boss: Elite
    ana: Fighter

    def run(self, ticks=0):
        """Ana hits the boss for 1, which runs the lines. Then so many ticks pass."""
        self.ana.hit(self.boss, 1)
        self.arena.advance(ticks)
        return self

    @property
    def told(self):
        return self.arena.log

    @property
    def unsupported(self):
        return [each.what for each in self.arena.effects(Unsupported)]


@pytest.fixture
def stage(make_arena):
    """A level 25 zombie with 70 health and no AI at 0.5,64,0.5, and Ana 2 blocks east of it.

    Its power is probe.lua with these lines. `minion.yml` is a level 10 husk.
    """

    def start(lines, *, files=None, faults=False, **keys):
        arena = make_arena(probe_pack(lines, files, **keys), allow_script_faults=faults)
        ana = arena.join("ana", level=25)
        return Scene(arena, arena.spawn("boss"), ana)

    return start


@pytest.fixture
def play(stage):
    """Runs the lines, and lets `ticks` pass."""
    return lambda lines, ticks=0, **options: stage(lines, **options).run(ticks)


@pytest.fixture
def ask(play):
    """What these Lua expressions give, as `tell` writes it, after the lines of `first`."""
    return lambda values, first="", **keys: play(f"{first} tell({values})", **keys).told[-1]
