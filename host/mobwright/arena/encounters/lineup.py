"""Who plays a plan: its own party, or one that suits its target."""

import itertools
import statistics
from collections.abc import Sequence

from mobwright.arena.bots.party import MAX_BOT_LEVEL, Member, default_name
from mobwright.driver import Driver
from mobwright.hookspecs.bots import choose_bot_classes
from mobwright.model.definitions.packages import PackageDefinition
from mobwright.model.rules.matches import BossPost

_LARGEST_DEFAULT_PARTY = 5
_FAR_LEVELS = 5
"""An elite's health doubles in so many levels."""


def default_size(package: PackageDefinition) -> int:
    return max(1, min(package.max_player_count, _LARGEST_DEFAULT_PARTY))


def level_of_bosses(package: PackageDefinition, posts: Sequence[BossPost]) -> int | None:
    """That of its strongest objective, or else of its strongest boss. None if all are dynamic."""
    wanted = {it.boss for it in package.dungeon_objectives}
    objectives = [it for it in posts if it.boss.id in wanted]
    return max((it.boss.level or 0 for it in objectives or posts), default=0) or None


def full_party(driver: Driver, size: int, level: int) -> tuple[Member, ...]:
    """A tank, a healer and damage dealers, if a plugin provides classes."""
    level = min(level, MAX_BOT_LEVEL)
    forms: list[str | None] = [it.id for it in driver.hooks.ask(choose_bot_classes, level) or ()]
    forms = forms or [None]
    in_turn = itertools.chain(forms, itertools.cycle(forms[2:] or forms))
    chosen = enumerate(itertools.islice(in_turn, size), 1)
    return tuple(Member(default_name(form, place), level, form) for place, form in chosen)


def mismatch(party: Sequence[Member], foe_level: int | None) -> str | None:
    """A warning, if the party is far stronger or weaker than its foes."""
    level = round(statistics.median(it.level for it in party))
    if foe_level is None or abs(level - foe_level) <= _FAR_LEVELS:
        return None
    side = "above" if level > foe_level else "below"
    return f"the party's level, {level}, is far {side} its foes' level of {foe_level}"
