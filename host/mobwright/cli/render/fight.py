"""Plays an encounter, and prints it as it goes."""

import functools
import itertools
import operator
import re
import time
from collections.abc import Iterator
from typing import TypeVar

import attrs

from mobwright.arena.encounters.encounter import Encounter
from mobwright.arena.encounters.results import Result
from mobwright.cli.options import Format
from mobwright.cli.render.brief_log import BriefLog
from mobwright.cli.render.combat_log import CombatLog
from mobwright.cli.render.summary import print_summary
from mobwright.cli.render.terminal import console, print_json
from mobwright.model.limits import TICKS_PER_SECOND
from mobwright.model.protocol.effects import Effect

_T = TypeVar("_T")


def render_encounter(
    encounter: Encounter, output: Format, seed: int, *, explain: bool, brief: bool, speed: float = 0
) -> None:
    """`speed` is in game seconds a second; at 0 nothing waits."""
    if output is Format.JSON:
        for tick, effect in encounter.play():
            print_json(effect_record(tick, effect))
        print_json(result_record(encounter.result))
        return
    out, result = console(), encounter.result
    brief = brief and not explain
    log = BriefLog(out, result, encounter.host.game) if brief else CombatLog(out, result, explain)
    ticks = itertools.groupby(encounter.play(), operator.itemgetter(0))
    for tick, happened in paced(ticks, speed) if speed else ticks:
        for _, effect in happened:
            log.render(tick, effect)
        log.finish()
    print_summary(result, seed, with_loot=not brief)


def paced(timeline: Iterator[tuple[int, _T]], speed: float) -> Iterator[tuple[int, _T]]:
    start = time.monotonic()
    for tick, happened in timeline:
        time.sleep(max(0.0, start + tick / TICKS_PER_SECOND / speed - time.monotonic()))
        yield tick, happened


@functools.cache
def _type_name(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


def effect_record(tick: int, effect: Effect) -> dict[str, object]:
    fields = attrs.asdict(effect, recurse=False)
    return {"tick": tick, "type": _type_name(type(effect).__name__), **fields}


def result_record(result: Result) -> dict[str, object]:
    return {
        "tick": result.ticks,
        "type": "result",
        "outcome": result.outcome,
        "phase": result.phase,
        "phases": result.phases,
        "pulls": result.pulls,
        "pulls_cleared": result.pulls_cleared,
        "terrain": result.terrain,
        "skill": result.skill,
        "pulls_skipped": result.pulls_skipped,
        "players": list(result.players.values()),
        "script_faults": result.script_faults,
        "plugin_faults": result.plugin_faults,
        "unsupported": dict(sorted(result.unsupported.items())),
        "notes": result.notes,
    }
