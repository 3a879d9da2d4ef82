"""A short form of `make bench ONLY=memory`, which plays a million ticks."""

import gc
import sys

from mobwright import Attacked, BossPlaced, Content, Died, Harmed, Host, Joined, PlayerInfo
from tests.packs import pack

KILLS = 150


def test_memory_is_flat_while_elites_are_spawned_and_killed():
    host, ana = Host(Content.from_texts(pack())), PlayerInfo("ana", base_level=25)
    host.step([Joined(ana)])

    def blocks_after_a_hunt():
        for _ in range(KILLS):
            prey = f"prey {host.game.clock.tick}"
            host.step([BossPlaced("boss", ana.location.shifted(x=1), id=prey)])
            effects = host.step([Attacked(ana.id, prey), Harmed(prey, 1e9)])
            assert any(isinstance(effect, Died) for effect in effects)
            for _ in range(10):
                host.step([])
        gc.collect()
        sys._clear_type_cache()  # It keeps up to 4,096 strings that `match` has made.
        return sys.getallocatedblocks()

    settled = blocks_after_a_hunt()
    assert blocks_after_a_hunt() - settled < KILLS / 2
