"""Plays an encounter, and prints it as it goes."""

import time
from collections.abc import Iterator

from mobwright.arena.encounter import Encounter
from mobwright.cli.chronicle import Chronicle
from mobwright.cli.combat_log import TICKS_PER_SECOND, CombatLog
from mobwright.cli.json_lines import effect_record, result_record
from mobwright.cli.options import Format
from mobwright.cli.output import console, print_json
from mobwright.cli.summary import print_summary
from mobwright.model.effects import Effect


def tell_encounter(
    encounter: Encounter,
    output: Format,
    seed: int,
    *,
    explain: bool,
    condensed: bool,
    speed: float = 0,
) -> None:
    """`speed` is in game seconds a second; at 0 nothing waits."""
    if output is Format.JSON:
        for tick, effect in encounter.play():
            print_json(effect_record(tick, effect))
        print_json(result_record(encounter.result))
        return
    out, result = console(), encounter.result
    log = Chronicle(out, result) if condensed and not explain else CombatLog(out, result, explain)
    for tick, effect in _paced(encounter.play(), speed) if speed else encounter.play():
        log.tell(tick, effect)
    log.finish()
    print_summary(out, result, seed)


def _paced(timeline: Iterator[tuple[int, Effect]], speed: float) -> Iterator[tuple[int, Effect]]:
    start = time.monotonic()
    for tick, effect in timeline:
        yield tick, effect
        time.sleep(max(0.0, start + tick / TICKS_PER_SECOND / speed - time.monotonic()))
