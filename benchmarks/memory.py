"""A million ticks in which one player kills a new elite every two seconds, for XP and loot."""

import gc
import sys
from collections.abc import Iterator

from benchmarks import packs
from benchmarks.measuring import Figure, peak_megabytes
from mobwright import Attacked, BossPlaced, Content, Died, Harmed, Host, Joined, PlayerInfo
from mobwright.arena.bots.party import Member

TICKS = 1_000_000
SETTLING_TICKS = 100_000
LIFE_TICKS = 40

_SWING_TICKS = 13


def figures() -> Iterator[Figure]:
    host = Host(Content.load(packs.FOLDER))
    ana = PlayerInfo("ana", equipment=Member("ana", 10).equipment, base_level=10)
    host.step([Joined(ana)])
    kills = _hunt(host, ana, SETTLING_TICKS)
    blocks, megabytes = _python_blocks(), peak_megabytes()
    kills += _hunt(host, ana, TICKS - SETTLING_TICKS)
    since = f"since tick {SETTLING_TICKS:,}"
    yield Figure(f"Kills in {TICKS:,} ticks", kills)
    yield Figure(f"Peak memory gained {since}, in MB", peak_megabytes() - megabytes, at_most=1)
    yield Figure(f"Python's allocated blocks gained {since}", _python_blocks() - blocks)


def _hunt(host: Host, player: PlayerInfo, ticks: int) -> int:
    kills = 0
    for _ in range(ticks // LIFE_TICKS):
        prey = f"prey {host.game.clock.tick}"
        host.step([BossPlaced("brawler", player.location.shifted(x=1), id=prey)])
        for tick in range(2, LIFE_TICKS):
            host.step([Attacked(player.id, prey)] if tick % _SWING_TICKS == 2 else [])
        effects = host.step([Harmed(prey, 1e9)])
        kills += any(isinstance(effect, Died) and effect.entity == prey for effect in effects)
    return kills


def _python_blocks() -> int:
    gc.collect()
    sys._clear_type_cache()  # It keeps up to 4,096 strings that `match` has made.
    return sys.getallocatedblocks()
