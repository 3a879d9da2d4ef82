"""A destination is a dungeon with a difficulty and a level, which a party asks to enter."""

import attrs

from mobwright import Difficulty, Dungeon, Match, PackageDefinition, RefusedError, unstyled
from mobwright.plugins.dungeons.difficulties import plain

_LEVEL_STEP = 5
_HIGHEST_LEVEL = 200


@attrs.frozen
class Destination:
    package: PackageDefinition
    dungeon: Dungeon
    match: Match | None = None
    """The waiting instance to join; None for a new one."""


def title_of(dungeon: Dungeon) -> str:
    """Such as `The Cave (hard, level 40)`, for a chat line in grey."""
    details = [f"{dungeon.difficulty.name}&7"] if dungeon.difficulty else []
    details += [f"level {dungeon.level}"] if dungeon.level else []
    name = name_of(dungeon.package) if dungeon.package else "The dungeon"
    return f"&f{name}&7 ({', '.join(details)})" if details else f"&f{name}&7"


def name_of(package: PackageDefinition) -> str:
    return package.name or package.id.removesuffix(".yml")


def as_word(name: str) -> str:
    """A name as it is typed in a command, where a space would end it."""
    return "_".join(name.split())


def difficulty_named(package: PackageDefinition, word: str | None) -> Difficulty | None:
    """By its name, or by its place as in `#2`. By default the first."""
    offered = package.difficulties
    if word is None:
        return offered[0] if offered else None
    for spell in (as_word, lambda name: as_word(plain(name))):
        for place, difficulty in enumerate(offered, 1):
            if spell(difficulty.name) == spell(word) or word == f"#{place}":
                return difficulty
    names = ", ".join(as_word(unstyled(it.name)) for it in offered) or "none"
    raise RefusedError(f"there is no difficulty {word}; this dungeon has {names}")


def levels_for(combat_level: int) -> range:
    """The levels at which a player may open a dynamic dungeon."""
    lowest = min(max(_LEVEL_STEP, combat_level - _LEVEL_STEP), _HIGHEST_LEVEL)
    return range(lowest, min(_HIGHEST_LEVEL, combat_level + _LEVEL_STEP) + 1, _LEVEL_STEP)
