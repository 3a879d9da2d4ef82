"""A fight as JSON records: one for each effect, and last the result."""

import functools
import re

import attrs

from mobwright.arena.results import Result
from mobwright.model.effects import Effect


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
        "pulls_skipped": result.pulls_skipped,
        "players": list(result.players.values()),
        "script_faults": result.script_faults,
        "plugin_faults": result.plugin_faults,
        "unsupported": dict(sorted(result.unsupported.items())),
        "notes": result.notes,
    }
