"""What a difficulty's name and its `levelSync` mean."""

import functools
import re

from mobwright import Difficulty, DifficultyScheme, Dungeon, PackageDefinition, unstyled

TIERS = ("0", "1", "2")

_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,9}")

scheme_of = functools.lru_cache(maxsize=256)(DifficultyScheme)


def plain(written: str | None) -> str:
    return unstyled(written or "").strip().lower()


def is_readable(level_sync: str) -> bool:
    return bool(_WHOLE_NUMBER.fullmatch(level_sync))


def level_sync(
    package: PackageDefinition | None, difficulty: Difficulty | None, chosen_level: int | None
) -> int | None:
    """A signed value counts from a dynamic dungeon's chosen level, or else from `contentLevel`."""
    written = difficulty.level_sync if difficulty else None
    if written is None or not is_readable(written):
        return None
    if written[0] not in "+-":
        return int(written) or None
    base = chosen_level or (package.content_level if package else 0)
    return max(1, base + int(written)) if base >= 0 else None


def sync_of(dungeon: Dungeon) -> int | None:
    return level_sync(dungeon.package, dungeon.difficulty, dungeon.level)
