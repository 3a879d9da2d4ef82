"""The bonuses that each player has chosen."""

import json
from collections import Counter
from collections.abc import Callable, Iterable

import attrs

from mobwright import ForeignPlayer, Game, Player, RefusedError, Skill, stored
from mobwright.plugins.skills.bonuses.rulebook import Rulebook
from mobwright.plugins.skills.bonuses.table import entries, skill_of_bonus

MOST_PER_SKILL = 3
FOREIGN_COLUMN = "SkillBonusSelections"


@stored("skill_bonuses")
@attrs.frozen
class ChosenBonuses:
    ids: tuple[str, ...] = ()
    """In the order chosen."""


class Choices:
    def __init__(self, game: Game, rulebook: Rulebook) -> None:
        self._game = game
        self._rulebook = rulebook

    def of(self, player: Player) -> list[str]:
        """Without any that are unknown, disabled, repeated or past the limit."""
        saved = self._game.profiles.get(player, ChosenBonuses)
        return _within_limit(saved.ids, self._rulebook.is_enabled) if saved else []

    def add(self, player: Player, bonus_id: str) -> None:
        skill, chosen = skill_of_bonus(bonus_id), self.of(player)
        level = self._game.players.skill_level(player, skill)
        bonus = self._rulebook.bonus(bonus_id, level)
        if not bonus.enabled:
            raise RefusedError(f"{bonus.name} is turned off on this server")
        if bonus_id in chosen:
            raise RefusedError(f"you have already chosen {bonus.name}")
        if level < bonus.unlock_level:
            needs = f"{skill.title()} {bonus.unlock_level}"
            raise RefusedError(f"{bonus.name} needs {needs}, and yours is {level}")
        if sum(skill_of_bonus(it) is skill for it in chosen) >= MOST_PER_SKILL:
            have = f"{MOST_PER_SKILL} {skill.title()} bonuses"
            raise RefusedError(f"you already have {have}; remove one first")
        self._store(player, [*chosen, bonus_id])

    def remove(self, player: Player, bonus_id: str) -> None:
        chosen = self.of(player)
        if bonus_id not in chosen:
            raise RefusedError(f"you have not chosen {self._rulebook.bonus(bonus_id, 1).name}")
        self._store(player, [it for it in chosen if it != bonus_id])

    def _store(self, player: Player, ids: list[str]) -> None:
        self._game.profiles.put(player, ChosenBonuses(tuple(ids)))
        self._game.players.refresh(player)


def import_choices(foreign: ForeignPlayer, present: ChosenBonuses) -> ChosenBonuses:
    """Those chosen here come first, and those from there fill the places that are left."""
    brought = []
    for skill, ids in _foreign_choices(foreign).items():
        if skill.upper() not in Skill.__members__ or not isinstance(ids, list):
            foreign.warn(f"{FOREIGN_COLUMN}: {skill[:40]!r} is not a skill with a list of bonuses")
        else:
            brought += [str(bonus_id).lower() for bonus_id in ids]
    kept = _within_limit([*present.ids, *brought], entries().__contains__)
    for lost in (it for it in brought if it not in kept):
        why = f"past the limit of {MOST_PER_SKILL}" if lost in entries() else "unknown"
        foreign.warn(f"{FOREIGN_COLUMN}: the bonus {lost[:40]!r} is {why}, and is dropped")
    return ChosenBonuses(tuple(kept))


def _foreign_choices(foreign: ForeignPlayer) -> dict[str, object]:
    foreign.fields_read.add(FOREIGN_COLUMN)
    written = foreign.fields.get(FOREIGN_COLUMN) or "{}"
    try:
        choices = json.loads(written) if isinstance(written, str | bytes) else None
    except (ValueError, RecursionError):
        choices = None
    if isinstance(choices, dict):
        return choices
    foreign.warn(f"{FOREIGN_COLUMN} is not a JSON object, and no bonus is imported")
    return {}


def _within_limit(ids: Iterable[str], is_valid: Callable[[str], bool]) -> list[str]:
    kept, counts = [], Counter[Skill]()
    for bonus_id in filter(is_valid, dict.fromkeys(map(str.lower, ids))):
        counts[skill := skill_of_bonus(bonus_id)] += 1
        if counts[skill] <= MOST_PER_SKILL:
            kept.append(bonus_id)
    return kept
