"""Plays an encounter, and prints it as it goes."""

import itertools
import operator
import time
from collections.abc import Iterator
from typing import TypeVar

from mobwright.arena.encounter import Encounter
from mobwright.cli.chronicle import Chronicle
from mobwright.cli.combat_log import CombatLog
from mobwright.cli.json_lines import effect_record, result_record
from mobwright.cli.options import Format
from mobwright.cli.output import console, print_json
from mobwright.cli.summary import print_summary
from mobwright.model.ticks import TICKS_PER_SECOND

_T = TypeVar("_T")


def tell_encounter(
    encounter: Encounter,
    output: Format,
    seed: int,
    *,
    explain: bool,
    brief: bool,
    speed: float = 0,
) -> None:
    """`speed` is in game seconds a second; at 0 nothing waits."""
    if output is Format.JSON:
        for tick, effect in encounter.play():
            print_json(effect_record(tick, effect))
        print_json(result_record(encounter.result))
        return
    out, result = console(), encounter.result
    brief = brief and not explain
    log = Chronicle(out, result, encounter.host.game) if brief else CombatLog(out, result, explain)
    ticks = itertools.groupby(encounter.play(), operator.itemgetter(0))
    for tick, happened in paced(ticks, speed) if speed else ticks:
        for _, effect in happened:
            log.tell(tick, effect)
        log.finish()
    print_summary(out, result, seed, with_loot=not brief)


def paced(timeline: Iterator[tuple[int, _T]], speed: float) -> Iterator[tuple[int, _T]]:
    start = time.monotonic()
    for tick, happened in timeline:
        time.sleep(max(0.0, start + tick / TICKS_PER_SECOND / speed - time.monotonic()))
        yield tick, happened
