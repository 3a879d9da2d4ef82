"""Builds a `Bonus` from its bundled entry, the operator's file and a skill level."""

import functools
import math
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import Any

import attrs

from mobwright import (
    TICKS_PER_SECOND,
    Catalogue,
    Diagnostic,
    Severity,
    Skill,
    fill_placeholders,
    unstyled,
)
from mobwright.plugins.skills.bonuses import conditions, flights, player_effects, target_effects
from mobwright.plugins.skills.bonuses.bonus import Bonus, BonusType, Rule, Trigger
from mobwright.plugins.skills.bonuses.table import (
    FOLDER,
    UNLOCK_LEVELS,
    BonusFile,
    BonusFiles,
    Entry,
    default_file,
    entries,
    skill_of_bonus,
)

MAX_VALUE = 10
COOLDOWN_CUT_PER_LEVEL = 0.005
LEAST_COOLDOWN_SHARE = 0.5
EFFECT_MODULES = (player_effects, target_effects, flights)
FIGURE_KEYS = {
    "baseValue": "base_value",
    "scalingPerLevel": "scaling_per_level",
    "procChance": "proc_chance",
    "cooldownSeconds": "cooldown_seconds",
}


class Rulebook:
    def __init__(self, files: BonusFiles) -> None:
        self._files = files

    def snapshot(self) -> "Rulebook":
        """One that no reload changes."""
        return Rulebook(BonusFiles(self._files.files))

    def ids(self, skill: Skill) -> list[str]:
        return [bonus_id for bonus_id in entries() if skill_of_bonus(bonus_id) is skill]

    def is_enabled(self, bonus_id: str) -> bool:
        return bonus_id in self._files.files and self._files.files[bonus_id].is_enabled

    def bonus(self, bonus_id: str, level: int) -> Bonus:
        return _bonus(bonus_id, self._files.files[bonus_id], level)

    def problems(self, content: Catalogue) -> Iterator[Diagnostic]:
        """Figures that a file sets, but that have no effect."""
        for bonus_id, file in self._files.files.items():
            default, path = default_file(bonus_id), f"{FOLDER}{bonus_id}.yml"
            idle = [
                key
                for key, field in FIGURE_KEYS.items()
                if getattr(file, field) and not getattr(default, field)
            ]
            if idle:
                message = (
                    f"{default.name} has no use for {' or '.join(idle)}; its figures are fixed"
                )
                line = content.settings_line(path, idle[0])
                yield Diagnostic(Severity.NOTE, "no-effect", path, line, message)


@functools.lru_cache(maxsize=4096)
def _bonus(bonus_id: str, file: BonusFile, level: int) -> Bonus:
    entry = dict(entries()[bonus_id])
    if default_file(bonus_id).proc_chance:
        entry["chance"] = {**entry["chance"], "base": file.proc_chance, "max": 1}
    reader = _Reader(level, min(MAX_VALUE, file.base_value + level * file.scaling_per_level))
    rules = tuple(reader.rule(it) for it in (entry, entry.get("also")) if it)
    if "cooldown_s" in entry:
        share = max(LEAST_COOLDOWN_SHARE, 1 - level * COOLDOWN_CUT_PER_LEVEL)
        cooldown_s = max(1, math.floor(round(file.cooldown_seconds * share, 9) + 0.5))
    else:
        cooldown_s = reader.figure(entry.get("fixed_cooldown_s", 0))
    return Bonus(
        id=bonus_id,
        name=unstyled(file.name),
        label=file.name,
        skill=skill_of_bonus(bonus_id),
        type=BonusType(entry["type"]),
        enabled=file.is_enabled,
        unlock_level=UNLOCK_LEVELS[file.unlock_tier - 1],
        icon=file.display_material,
        description=tuple(
            fill_placeholders(line, reader.placeholders()) for line in file.description
        ),
        cooldown_ticks=round(cooldown_s * TICKS_PER_SECOND),
        max_stacks=int(reader.figures.get("most", 0)),
        rules=rules,
        needs_stillness="still" in reader.primitives,
    )


@attrs.define
class _Reader:
    level: int
    value: float
    figures: dict[str, float] = attrs.Factory(dict)
    """The first of each name."""
    primitives: list[str] = attrs.Factory(list)

    def rule(self, entry: Entry) -> Rule:
        per = self._calls(entry.get("per", []), conditions)
        return Rule(
            trigger=Trigger(entry["trigger"]),
            when=self._calls(entry.get("when", []), conditions),
            per=per[0] if per else None,
            cancels=entry.get("cancels", False),
            once_a_cast=entry.get("once_a_cast", False),
            then=self._calls(entry.get("then", []), *EFFECT_MODULES),
            **self._arguments(
                {
                    key: entry[key]
                    for key in ("chance", "boost", "factor", "reduction")
                    if key in entry
                }
            ),
        )

    def figure(self, written: Any) -> Any:
        """A value that is not a figure is returned unchanged."""
        if not isinstance(written, dict):
            return self.value if written == "V" else written
        growth = self.level * written.get("per_level", 0) + self.value * written.get("per_value", 0)
        if "every_levels" in written:
            growth = self.level // written["every_levels"]
        elif written.get("whole"):
            growth = math.trunc(round(growth, 9))
        figure = min(written.get("base", 0) + growth, self.figure(written.get("max", math.inf)))
        return max(figure, written.get("min", 0))

    def placeholders(self) -> dict[str, str]:
        texts = {}
        for name, figure in self.figures.items():
            is_time = name.endswith("ticks")
            texts[name] = f"{figure / TICKS_PER_SECOND:g} s" if is_time else f"{round(figure, 3):g}"
            texts[f"{name}%"] = f"{round(figure * 100, 1):g}%"
        return texts

    def _calls(self, written: Any, *modules: ModuleType) -> tuple[Callable[..., Any], ...]:
        calls = []
        for call in written if isinstance(written, list) else [written]:
            named: Entry = call if isinstance(call, dict) else {call: {}}
            ((name, arguments),) = named.items()
            function = next(getattr(it, name) for it in modules if hasattr(it, name))
            calls.append(functools.partial(function, **self._arguments(arguments)))
            self.primitives.append(name)
        return tuple(calls)

    def _arguments(self, written: Entry) -> dict[str, Any]:
        arguments = {name: self.figure(each) for name, each in written.items()}
        numbers = {name: it for name, it in arguments.items() if not isinstance(it, str)}
        self.figures = numbers | self.figures
        return arguments
